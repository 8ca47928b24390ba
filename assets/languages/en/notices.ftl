### Short messages that show over any screen. A `cause` is a diagnostic, in English.

## The player's files

file-damaged = { $file } was damaged ({ $cause }), and has been set aside as { $kept }.
file-repaired = { $file } had a bad value ({ $cause }). The rest is kept, and the original is set aside as { $kept }.
file-newer = { $file } is from a newer Starlash, and is left alone. Changes to it are not saved.
file-unreadable = Cannot read { $file }: { $cause }. It is left alone.
file-unsaved = Cannot save { $file }: { $cause }.
file-no-folder = There is no folder for the player's files, so nothing is saved. Set STARLASH_HOME to one.

## Why a replay cannot be played. Each stands alone, or as the `reason` of a notice.

replay-empty = the file is empty
replay-not-a-replay = this is not a Starlash replay
replay-truncated = the replay is cut short: it ends after { $bytes } bytes
replay-trailing-bytes = the replay was altered: something was added to its { $bytes } bytes
replay-altered = the replay was altered or damaged: bytes { $from } to { $to } fail their checksum
replay-malformed = the replay was altered or badly written: its { $part } cannot be read
replay-bad-header = the replay was altered or badly written: its header cannot be read: { $cause }
replay-wrong-summary = the replay was altered: its run does not end as its header says
replay-newer-format = the replay is from a newer Starlash: it has format version { $found }, and this one reads { $known }
replay-newer-rules = the replay is from a newer Starlash: it has rules version { $found }, and this one plays { $known }
replay-unknown-part = the replay is from a newer Starlash: it needs its part `{ $part }`, which this one cannot read
replay-too-large = the replay is larger, unpacked, than the limit of { $limit } MiB
replay-too-long = the replay is longer than the limit of { $limit } frames
replay-bad-level = the level in the replay does not load: { $cause }
replay-bad-setup = the replay does not fit its own level: { $cause }
replay-desync = desync at frame { $frame }: the run has left its recording since frame { $since }

## Notices

notice-report-saved = Report saved in { $folder }
notice-crack = New: when the lasso opens, get close and crack it. The crack is on { $key }, or { $button } on a pad.
notice-cannot-open = No file manager answered. The folder is { $folder }
install-done = Installed as { $file }
install-known = That is installed already, as { $file }
install-refused = { $file } was not installed: { $reason }.
install-folder = it is a folder. Zip it and drop the zip, or move it into the levels folder
install-not-alone = it needs other files. Zip its folder, and drop the zip
notice-extra-open = Cleared with no continue: the extra stage is open.
notice-pad-ready = { $name } is ready.
notice-replay-unsaved = Cannot save the replay: { $reason }.
notice-replay-saved = Replay saved as { $file }
notice-retry-recorded = The retry is recorded as { $file }
notice-recording-failed = cannot write the replay { $file }: { $reason }
notice-cannot-watch = Saves will show late, because files cannot be watched: { $cause }
