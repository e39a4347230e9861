/** A string matches as a part of the text. */
export type Pattern = string | RegExp;
export interface Attachment {
    filename: string;
    contentType: string;
    size: number;
}
/** A message as the sink or an app's endpoint gives it. */
export interface MessageFields {
    id: string;
    from?: string;
    subject?: string;
    text?: string;
    html?: string;
    attachments?: Attachment[];
    link?: string;
    token?: string;
    code?: string;
}
export declare function matches(text: string, pattern: Pattern | undefined): boolean;
/** A mail or a text message. `link`, `token` and `code` throw unless there is exactly one: they never guess. */
export declare class Message {
    private readonly fields;
    readonly id: string;
    readonly from: string;
    readonly subject: string;
    /** The plain text, or the words of the HTML where a mail has no other. */
    readonly text: string;
    readonly html: string;
    readonly attachments: Attachment[];
    /** Each link once, from the HTML and from the text. */
    readonly links: string[];
    private readonly anchors;
    constructor(fields: MessageFields);
    /** The link whose address matches, or else the one whose text does. */
    link(pattern?: Pattern): string;
    /** The token in a link's parameters or at the end of its path. `link` narrows the links. */
    token(link?: Pattern): string;
    /** Four to eight digits, without what divides them into groups. Or what `pattern` captures. */
    code(pattern?: RegExp): string;
    private linksMatching;
    /** The only value of the first list that is not empty. Throws if there are several, or none. */
    private only;
}
