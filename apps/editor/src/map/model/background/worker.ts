import { exposeJobs } from "../../../workers/expose-jobs.js";
import { jobs } from "./jobs.js";

exposeJobs(jobs);
