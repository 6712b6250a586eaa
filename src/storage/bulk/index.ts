// All of storage that is fetched late, as one chunk.
export { Backup } from '../backup/backup.js';
export { AllRecords } from './all-records.js';
