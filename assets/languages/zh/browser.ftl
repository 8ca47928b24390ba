## The buttons of a touch screen

touch-confirm = 确定
touch-back = 返回
touch-extra = 更多
touch-crack = 收索
touch-bomb = 炸弹
touch-focus = 低速
touch-switch = 子机
touch-field = 屏幕
touch-drag = 手指拖动

## Notices

storage-full = 浏览器的存储空间已满，现在的进度在关闭标签页后就会丢失。请在“你的文件”中下载或删除一些内容。
storage-forbidden = 浏览器不允许存储，进度在关闭标签页后就会丢失。可以在“你的文件”中下载。
install-too-large = 它超过了 { $limit } MiB 的上限
install-folder-in-browser = 这是文件夹，或者无法读取。文件夹请压缩成 zip 再拖入

## The page around the game

page-lab = 弹幕实验室
page-files = 你的文件
page-full-screen = 全屏
page-sound-waits = 点击或按任意键开启声音
page-files-note = 这些文件只保存在本浏览器中，也可以用于桌面版。
page-no-files = 还没有保存任何内容。
page-open-file = 打开录像或模组
page-download = 下载
page-download-all = 全部下载
page-delete = 删除
page-delete-really = 永久删除？
page-close = 关闭
page-drop = 拖入录像、关卡或 zip 模组
page-crashed = 游戏已停止运行。已保存的内容不受影响。
page-reload = 重新开始

levels-open-files = 你的文件…
levels-adding-in-browser = 把关卡或 zip 模组拖到此页面上，或在“你的文件”中打开。想自己做，就去弹幕实验室。
replays-none-in-browser = 在战绩画面保存录像，或把朋友的录像拖到此页面上。
