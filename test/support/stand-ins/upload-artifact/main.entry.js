import fs from 'node:fs';
import path from 'node:path';
import client from '@actions/artifact';
import * as core from '@actions/core';

const dir = path.resolve(core.getInput('path'));
const files = fs.existsSync(dir) ? fs.readdirSync(dir, { recursive: true }).map((name) => path.join(dir, name)) : [];
if (files.length) await client.uploadArtifact(core.getInput('name'), files, dir);
else core.warning(`No files in ${dir}.`);
