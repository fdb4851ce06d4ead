// The yardstick for reading a report: sax, counting cases and nothing more.
import { createReadStream } from 'node:fs';
import { SAXParser } from 'sax';

const parser = new SAXParser(true);
let cases = 0;
parser.onopentag = ({ name }) => (cases += Number(name === 'testcase'));
for await (const chunk of createReadStream(process.argv[2], 'utf8')) parser.write(chunk);
parser.close();
console.log(cases);
