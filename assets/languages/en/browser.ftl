### Only in a browser.

## The buttons of a touch screen. Each fits a thumb, so about six letters. Prompts and the lesson show the same words.

touch-confirm = OK
touch-back = Back
touch-extra = More
touch-crack = Crack
touch-bomb = Bomb
touch-focus = Focus
touch-switch = Orbs
# In the place of the fire key: a finger that is down fires.
touch-field = a finger down
# In the place of the arrow keys.
touch-drag = a drag of your finger

## Notices

storage-full = This browser's storage is full, so what you do now lasts only until the tab closes. Download or delete something under Your files.
storage-forbidden = This browser allows no storage, so what you do lasts only until the tab closes. You can download it under Your files.
install-too-large = it is larger than the limit of { $limit } MiB
install-folder-in-browser = it is a folder, or cannot be read. Zip a folder, and drop the zip

## The page around the game

page-lab = Pattern lab
page-files = Your files
page-full-screen = Full screen
page-sound-waits = Click or press a key for sound
page-files-note = These are kept in this browser alone. They work in the desktop game too.
page-no-files = Nothing is saved yet.
page-open-file = Open a replay or a mod
page-download = Download
page-download-all = Download all
page-delete = Delete
page-delete-really = For good?
page-close = Close
page-drop = Drop a replay, a level or a zipped mod
page-crashed = The game has stopped. What it had saved is safe.
page-reload = Start again

## In the place of words about folders

levels-open-files = Your files…
levels-adding-in-browser = Drop a level or a zipped mod on this page, or open one under Your files. To make your own, go to the pattern lab.
replays-none-in-browser = Save a replay from the results screen, or drop a friend's on this page.
