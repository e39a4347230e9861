// The run action's post step: stops a main step that is still running, and uploads evidence that a cancel left behind.
import * as core from '@actions/core';
import { runAction } from './action.js';
import { stopMainStep } from './cancel.js';
import { uploadEvidence } from './evidence.js';

/** Reads saved state only: inside a composite, a post step can get another step's inputs. */
async function post(): Promise<number> {
  await stopMainStep();
  await uploadEvidence(core.getState('evidence'));
  return 0;
}

export const main = (): Promise<void> => runAction(post);
