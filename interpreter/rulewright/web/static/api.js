// Talks to the server. The token follows the "#" of the link, so it is never part of an address that is sent.

export class Refused extends Error {}

export async function call(name, body = {}) {
  let response;
  try {
    response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${location.hash.slice(1)}` },
      body: JSON.stringify(body),
    });
  } catch {
    throw new Error("The table cannot be reached. Is it still being served?");
  }
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Refused(data.error), { status: response.status });
  return data;
}
