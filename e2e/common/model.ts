// What the API sends. The backend, the frontend and the daemon all use these types.

export interface Member {
  id: number;
  name: string;
  email: string;
}

export interface User extends Member {
  teamId: number;
  mobile: string | null;
}

export interface Channel {
  id: number;
  name: string;
}

export interface Message {
  id: number;
  channelId: number;
  author: string;
  body: string;
}

export interface Task {
  id: number;
  title: string;
  assigneeId: number | null;
  /** `queued` and `running` are for a task that was handed to the agent. */
  status: 'open' | 'queued' | 'running' | 'done' | 'failed';
  result: string | null;
}

export interface Notice {
  id: number;
  text: string;
  link: string;
  seen: number;
}

export interface ApiKey {
  id: number;
  name: string;
  revoked: number;
}

export interface Collections {
  members: Member;
  channels: Channel;
  messages: Message;
  tasks: Task;
  inbox: Notice;
  keys: ApiKey;
}

/** A live update: an item that is new or has changed. */
export interface Change<Name extends keyof Collections = keyof Collections> {
  collection: Name;
  item: Collections[Name];
}

export interface Bootstrap {
  user: User;
  team: { id: number; name: string };
  members: Member[];
  channels: Channel[];
  inbox: Notice[];
  /** Live updates start here, so that none falls between this answer and the event stream. */
  cursor: number;
}
