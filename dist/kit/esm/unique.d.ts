/** Such as `channel-3f9a1c07b2e4`. No other test, worker, retry or run gets the same. */
export declare function uniqueName(prefix?: string): string;
/** Such as `user-3f9a1c07b2e4@example.test`. Nothing can be delivered to the default domain. */
export declare function uniqueEmail(prefix?: string, domain?: string): string;
/** The prefix and seven digits. The default is an area code that no telephone has. */
export declare function uniquePhone(prefix?: string): string;
