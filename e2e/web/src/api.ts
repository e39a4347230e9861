async function call<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api${path}`, init);
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: 'The server cannot be reached.' }));
  throw new Error(error);
}

export function get<Answer>(path: string) {
  return call<Answer>(path);
}

export function post<Answer>(path: string, body: object = {}) {
  return call<Answer>(path, { method: 'POST', body: JSON.stringify(body) });
}
