## The player's files

file-damaged = { $file } が壊れていたため（{ $cause }）、{ $kept } に退避しました。
file-repaired = { $file } に不正な値がありました（{ $cause }）。ほかの内容はそのままで、元のファイルは { $kept } に退避しました。
file-newer = { $file } は新しい Starlash のものなので、手を付けません。変更は保存されません。
file-unreadable = { $file } を読み込めません：{ $cause }。ファイルはそのままにします。
file-unsaved = { $file } を保存できません：{ $cause }。
file-no-folder = プレイヤー用のフォルダがないため、何も保存されません。STARLASH_HOME で指定してください。

## Why a replay cannot be played

replay-empty = ファイルが空です
replay-not-a-replay = Starlash のリプレイではありません
replay-truncated = リプレイが { $bytes } バイトで途切れています
replay-trailing-bytes = リプレイが改変されています：{ $bytes } バイトの後ろに余分なデータがあります
replay-altered = リプレイが改変されたか壊れています：{ $from }～{ $to } バイト目のチェックサムが合いません
replay-malformed = リプレイが改変されたか、正しく書かれていません：{ $part } を読み込めません
replay-bad-header = リプレイが改変されたか、正しく書かれていません：ヘッダーを読み込めません：{ $cause }
replay-wrong-summary = リプレイが改変されています：結果がヘッダーと一致しません
replay-newer-format = 新しい Starlash のリプレイです：形式はバージョン { $found } ですが、読めるのは { $known } です
replay-newer-rules = 新しい Starlash のリプレイです：ルールはバージョン { $found } ですが、再生できるのは { $known } です
replay-unknown-part = 新しい Starlash のリプレイです：必要な `{ $part }` をこの版では読めません
replay-too-large = リプレイの展開後のサイズが上限の { $limit } MiB を超えています
replay-too-long = リプレイが上限の { $limit } フレームを超えています
replay-bad-level = リプレイ内のステージを読み込めません：{ $cause }
replay-bad-setup = リプレイがそのステージと合いません：{ $cause }
replay-desync = フレーム { $frame } でリプレイずれ：フレーム { $since } 以降、記録と食い違っています

## Notices

notice-report-saved = レポートを { $folder } に保存しました
notice-crack = 新要素：投げ縄が開いたら、近づいて締めましょう。キーは { $key }、パッドは { $button } です。
notice-cannot-open = ファイルマネージャーが応答しません。フォルダは { $folder } です
install-done = { $file } としてインストールしました
install-known = すでに { $file } としてインストールされています
install-refused = { $file } はインストールできませんでした：{ $reason }。
install-folder = これはフォルダです。zip にしてドロップするか、levels フォルダに移してください
install-not-alone = ほかのファイルも必要です。フォルダごと zip にしてドロップしてください
notice-extra-open = ノーコンティニュークリア！ エクストラステージが解放されました。
notice-pad-ready = { $name } が使えます。
notice-replay-unsaved = リプレイを保存できません：{ $reason }。
notice-replay-saved = リプレイを { $file } に保存しました
notice-retry-recorded = リトライは { $file } に記録されます
notice-recording-failed = リプレイ { $file } を書き込めません：{ $reason }
notice-cannot-watch = ファイルを監視できないため、保存の反映が遅れます：{ $cause }
