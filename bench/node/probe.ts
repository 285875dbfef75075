// One measure of one engine, in a fresh process.
import { measures, type Job } from "../overheads/measures.ts";

process.on("message", async (job: Job) => process.send!(await measures[job.measure](job)));
