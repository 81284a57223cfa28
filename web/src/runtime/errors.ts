/** The package will not do what was asked. Its message is for the user. */
export class Refusal extends Error {}

/** The user has stopped the work. */
export class Stopped extends Error {}

/** Python has died, or could not start. The message is a technical detail. */
export class Breakdown extends Error {}
