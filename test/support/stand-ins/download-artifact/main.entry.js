import path from 'node:path';
import client from '@actions/artifact';
import * as core from '@actions/core';
import picomatch from 'picomatch';

const { artifacts } = await client.listArtifacts();
const folder = (name) => path.resolve(core.getInput('path'), core.getBooleanInput('merge-multiple') ? '' : name);
await Promise.all(
  artifacts
    .filter(({ name }) => picomatch.isMatch(name, core.getInput('pattern')))
    .map(({ id, name }) => client.downloadArtifact(id, { path: folder(name) })),
);
