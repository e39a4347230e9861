import { Message } from './message.js';
export interface Query {
    channel: 'mail' | 'sms';
    to: string;
    kind?: string;
    after?: Message;
}
export interface Reading {
    /** The messages that fit the query, oldest first. */
    messages: Message[];
    /** Added to the error if no message matches. */
    note?: string;
}
export type Source = (query: Query) => Promise<Reading>;
/** The stack's own mailbox. */
export declare function readSink({ channel, to, kind, after }: Query): Promise<Reading>;
/** An app's own test-only endpoints, which know only the latest message. */
export declare function appEndpoints(base: string, headers?: Record<string, string>): Source;
