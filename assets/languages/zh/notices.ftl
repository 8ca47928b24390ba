## The player's files

file-damaged = { $file } 已损坏（{ $cause }），已另存为 { $kept }。
file-repaired = { $file } 中有无效的值（{ $cause }）。其余内容已保留，原文件另存为 { $kept }。
file-newer = { $file } 来自更新版本的 Starlash，将保持原样。对它的更改不会保存。
file-unreadable = 无法读取 { $file }：{ $cause }。文件将保持原样。
file-unsaved = 无法保存 { $file }：{ $cause }。
file-no-folder = 没有存放玩家文件的文件夹，因此不会保存任何内容。请用 STARLASH_HOME 指定一个。

## Why a replay cannot be played

replay-empty = 文件是空的
replay-not-a-replay = 这不是 Starlash 的录像
replay-truncated = 录像不完整：只有 { $bytes } 字节
replay-trailing-bytes = 录像被改动过：{ $bytes } 字节之后多出了内容
replay-altered = 录像被改动或已损坏：第 { $from } 至 { $to } 字节校验失败
replay-malformed = 录像被改动或写入有误：无法读取其中的 { $part }
replay-bad-header = 录像被改动或写入有误：无法读取文件头：{ $cause }
replay-wrong-summary = 录像被改动过：实际结果与文件头不符
replay-newer-format = 录像来自更新版本的 Starlash：其格式版本为 { $found }，本版本只能读取 { $known }
replay-newer-rules = 录像来自更新版本的 Starlash：其规则版本为 { $found }，本版本的是 { $known }
replay-unknown-part = 录像来自更新版本的 Starlash：本版本无法读取它所需的 `{ $part }` 部分
replay-too-large = 录像解压后超过了 { $limit } MiB 的上限
replay-too-long = 录像超过了 { $limit } 帧的上限
replay-bad-level = 录像中的关卡无法载入：{ $cause }
replay-bad-setup = 录像与它自带的关卡不符：{ $cause }
replay-desync = 第 { $frame } 帧发现不同步：自第 { $since } 帧起已偏离记录

## Notices

notice-report-saved = 报告已保存到 { $folder }
notice-crack = 新玩法：套索张开时，贴上去收索。收索键是 { $key }，手柄上是 { $button }。
notice-cannot-open = 文件管理器没有响应。文件夹位于 { $folder }
install-done = 已安装为 { $file }
install-known = 已经安装过了：{ $file }
install-refused = 未能安装 { $file }：{ $reason }。
install-folder = 这是文件夹。请压缩成 zip 再拖入，或把它移到 levels 文件夹
install-not-alone = 它还需要其他文件。请把所在文件夹压缩成 zip 再拖入
notice-extra-open = 一币通关！Extra 关卡已解锁。
notice-pad-ready = { $name } 已就绪。
notice-replay-unsaved = 无法保存录像：{ $reason }。
notice-replay-saved = 录像已保存为 { $file }
notice-retry-recorded = 重试的一局将录为 { $file }
notice-recording-failed = 无法写入录像 { $file }：{ $reason }
notice-cannot-watch = 无法监视文件，保存后的改动会延迟显示：{ $cause }
