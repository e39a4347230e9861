import { type Message, type Pattern } from './message.js';
export interface MailboxOptions {
    /** Read this app's `/internal/e2e/` endpoints in place of the stack's mailbox. */
    appUrl?: string;
    /** Sent to those endpoints. */
    headers?: Record<string, string>;
    /** How long each wait may take, in milliseconds. Default: 15 s. */
    timeout?: number;
}
export interface SmsFilter {
    /** Looked for in the text and in the links. */
    text?: Pattern;
    /** Only a newer message than this one will do. */
    after?: Message;
    timeout?: number;
}
export interface MailFilter extends SmsFilter {
    subject?: Pattern;
    /** `invite`, `reset`, `verify`, or a word of the app's own. */
    kind?: string;
}
export interface Mailbox {
    /** Waits for a mail to this address, and gives the latest that matches. */
    mail(address: string, filter?: MailFilter): Promise<Message>;
    /** Waits for a text message to this number, and gives the latest that matches. */
    sms(number: string, filter?: SmsFilter): Promise<Message>;
    /** The code in that text message. */
    smsCode(number: string, filter?: SmsFilter): Promise<string>;
}
/** The `mailbox` fixture, for code that runs outside a test. */
export declare function openMailbox({ appUrl, headers, timeout }?: MailboxOptions): Mailbox;
