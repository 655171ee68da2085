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
delete-no-room = ブラウザーのストレージがいっぱいか使用できないため、記録できませんでした。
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
file-opened = { $count }件のプロジェクトを開きました。{ $damaged ->
        [0] {""}
       *[other] { $damaged }件は破損していたため、一部が欠けています。
    }{ $unmatched ->
        [0] {""}
       *[other] { $unmatched }枚のカードが出典と一致しないため、印を付けました。
    }
file-too-large = 「{ $name }」は上限の{ $limit } MBを超えています。
file-foreign = 「{ $name }」はMindmapのプロジェクトファイルではありません。他のツールのマップには「マップをインポート」を使ってください。
file-newer = 「{ $name }」は新しいバージョンのMindmapで保存されています。再読み込みして更新してから、開き直してください。
file-damaged = 「{ $name }」は破損しているか途中で切れているため、読み込めませんでした。
unsaved = 未保存です。
unsaved-full = ブラウザーのストレージがいっぱいか使用できません。作業は続けられます。空きができると自動で保存を再開します。
unsaved-waiting = 別のタブがこのプロジェクトを使用中です。そのタブが保存するか閉じるまで、ここでの変更は保留されます。
unsaved-newer = 別のタブで、新しいバージョンのMindmapがこのプロジェクトを変更しました。ここでの新しい内容をダウンロードしてから、再読み込みしてください。
unsaved-damaged = 開いている間に、このプロジェクトの保存データが破損しました。作業内容を残すにはダウンロードしてください。
free-space = 容量を空ける
download-original = 元のデータをダウンロード
opened-damaged = このプロジェクトに保存された変更のうち{ $count }件が破損しています。これは読み込めた内容すべてのコピーで、元のデータはそのままです。
opened-newer = そのプロジェクトは新しいバージョンのMindmapで保存されているため、手を加えず、空のプロジェクトを開きました。再読み込みして更新してから、プロジェクト一覧で開いてください。
load-failed = Mindmapを読み込めませんでした。接続を確認し、このブラウザーが最新でWebAssemblyを許可していることを確かめてください。保存済みの内容はそのまま残っています。
crash-title = 問題が発生しました
crash-body = Mindmapは内部の不具合で停止しました。保存済みの内容はすべてこのブラウザーに残っています。ダウンロードしたファイルには未保存の内容も含まれ、プロジェクト一覧から開けます。
crash-download = 作業内容をダウンロード
