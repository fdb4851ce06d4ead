"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Asks the gate for Ask.targets, and exits with the answer: MSBuild cannot wait for a file.
const Channel = require("../../plugin/channel.cjs");
const [folder = '', passed] = process.argv.slice(2);
// The report shows whether failed tests explain the code. A failed build never gets here.
process.exitCode = new Channel(folder).ask('dotnet', passed === 'true' ? 0 : 1, true);
