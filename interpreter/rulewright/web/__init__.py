"""The browser table: carries requests to `campaign.view_table`, and serves the page that makes them."""
