import { fork, type Serializable } from "node:child_process";

export interface Child<Question, Answer> {
  /** One question at a time. A child that dies answers with a failure. */
  ask(question: Question): Promise<Answer | { failure: string }>;
  stop(): void;
}

/** Runs a script of the built benchmark that answers each message with one of its own. */
export function startChild<Question extends Serializable, Answer>(
  script: string,
): Child<Question, Answer> {
  // JSON would turn the NaN of a run that blew up into null.
  const child = fork(new URL(script, import.meta.url), { serialization: "advanced", silent: true });
  // Rapier warns at every start, so a child's messages are shown only if it dies.
  let messages = "";
  child.stderr!.on("data", (text) => (messages += text));
  const death = new Promise<{ failure: string }>((resolve) =>
    child.once("close", (status, signal) =>
      resolve({ failure: `Its process ended with ${signal ?? status}.\n${messages}` }),
    ),
  );
  return {
    ask(question): Promise<Answer | { failure: string }> {
      const answer = new Promise<Answer>((resolve) => child.once("message", resolve));
      child.send(question, () => {}); // If it cannot be reached, `death` says why.
      return Promise.race([answer, death]);
    },
    stop: () => void child.kill(),
  };
}
