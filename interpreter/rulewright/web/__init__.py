"""The browser table: carries requests to `views.table`, and serves the page that makes them."""
