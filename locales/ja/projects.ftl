# Machine-translated from English.

untitled = 無題
name-copy = { $name }（コピー）
name-recovered = { $name }（復旧）
load-demo = デモを開く
projects = プロジェクト
projects-all = すべてのプロジェクトとバックアップ…
projects-deleted = 削除済み
projects-deleted-hint = 消去するまで容量を使い続けます。
project-new = 新規プロジェクト
project-rename = 名前を変更
project-name = プロジェクト名
project-duplicate = 複製
project-delete = プロジェクトを削除
project-deleted = 「{ $name }」を削除しました。
project-damaged = 破損
project-deleted-elsewhere = このプロジェクトは別のタブで削除されました。
project-erase = 消去
project-erase-sure = 完全に消去しますか？
project-open-file = プロジェクトファイルを開く
storage = ストレージ
storage-used = ブラウザーの容量の{ $percent }%を使用中
storage-persistent = 作業内容はこのブラウザーにのみ保存されています。ブラウザーが自動で消去することはありません。
storage-evictable = 作業内容はこのブラウザーにのみ保存されています。しばらく使わないと、ブラウザーに消去されることがあります。
backup-download = すべてバックアップ
backup-last = 前回のバックアップ：{ $date }
backup-never = バックアップはまだありません。
backup-partial = ブラウザーのストレージが応答しなかったため、バックアップに含まれていないプロジェクトがあるかもしれません。もう一度お試しください。
backup-reminder = 1 週間以上バックアップされていない作業があり、このブラウザーにしか保存されていません。
backup-later = 後で
folder-choose = フォルダーにコピーを保存
folder-active = 各プロジェクトは、変更のたびにフォルダー「{ $name }」へコピーされます。
folder-paused = フォルダー「{ $name }」へのコピーは、もう一度許可するまで停止しています。
folder-failed = フォルダー「{ $name }」にコピーを書き込めませんでした。移動されたか、ディスクがいっぱいの可能性があります。
folder-resume = コピーを再開
folder-stop = コピーをやめる
file-opened = { $count }件のプロジェクトを開きました。{ $damaged ->
        [0] {""}
       *[other] { $damaged }件は破損していたため、一部が欠けています。
    }{ $unmatched ->
        [0] {""}
       *[other] { $unmatched }枚のカードが出典と一致しないため、印を付けました。
    }
file-left-newer = 新しいバージョンの Mindmap で保存されたため開かなかったもの: { $count } 件。
file-too-large = 「{ $name }」は上限の{ $limit } MBを超えています。
file-foreign = 「{ $name }」はMindmapのプロジェクトファイルではありません。他のツールのマップには「マップをインポート」を使ってください。
file-newer = 「{ $name }」は新しいバージョンのMindmapで保存されています。再読み込みして更新してから、開き直してください。
file-damaged = 「{ $name }」は破損しているか途中で切れているため、読み込めませんでした。
unsaved = 未保存です。
saving = 保存中…
unsaved-full = ブラウザーのストレージがいっぱいか使用できません。作業は続けられます。空きができると自動で保存を再開します。
unsaved-newer = 新しいバージョンの Mindmap が別のタブでこのプロジェクトを変更しました。ここでの新しい内容を残してから、再読み込みしてください。
unsaved-erased = このプロジェクトは別のタブで完全に消去されました。ここに表示されている内容は、離れると失われます。
project-keep-as-new = 新しいプロジェクトとして残す
free-space = 容量を空ける
download-original = 元のデータをダウンロード
opened-damaged = このプロジェクトの一部が破損しています。これは読み取れた内容すべてのコピーで、元のデータはそのままです。
opened-newer = そのプロジェクトは新しいバージョンのMindmapで保存されているため、手を加えず、空のプロジェクトを開きました。再読み込みして更新してから、プロジェクト一覧で開いてください。
opened-unavailable = ブラウザーのストレージが応答しないため、そのプロジェクトを読み取れませんでした。データはそのままで、これは空のプロジェクトです。
unsent-damaged = 未送信のテキストがこのブラウザーのストレージ内で破損しました。読み取れた部分を入力欄に戻したので、確認してください。
conflict-copied = 2 つのタブでの変更を統合できませんでした。一方は復元コピーとして残しました。
conflict-open = コピーを開く
load-failed = Mindmapを読み込めませんでした。接続を確認し、このブラウザーが最新でWebAssemblyを許可していることを確かめてください。保存済みの内容はそのまま残っています。
crash-title = 問題が発生しました
crash-body = Mindmapは内部の不具合で停止しました。保存済みの内容はすべてこのブラウザーに残っています。ダウンロードしたファイルには未保存の内容も含まれ、プロジェクト一覧から開けます。
crash-download = 作業内容をダウンロード
