# Machine-translated from English.

edit-too-many = 数が多すぎます。上限は{ $limit }です。
selection = 選択したテキスト
selection-keys = 左右の矢印キーで始点を1語ずつ動かします。Shiftを押しながらだと終点が動きます。
clip-message = メッセージをクリップ
clip-reply = 返信をクリップ
clip-save-here = 会話に保存
clip-save-project = プロジェクトに保存
quote = 引用
ask-aside = サイドで質問
clips-saved = { $count ->
        [0] すでにクリップにあります。
       *[other] クリップを{ $count }件保存しました。
    }
cards-added = カードを{ $count }枚追加しました。
source-reply = コーチの返信{ $number }
source-aside = コーチ（サイドチャット）
source-in = { $place }（{ $name }）
clip-by-coach = コーチ
chip = 引用したクリップ
chip-note = メモ付き
chip-remove = このクリップを外す
chip-trashed = このクリップはごみ箱にあるため、メッセージを送信できません。クリップを外すか復元してください。
chip-gone = このクリップはもう存在しないため、メッセージを送信できません。続けるにはクリップを外してください。

clips = クリップ
clips-search = クリップを検索
clips-empty = チャットで自分やコーチの言葉を選択すると、ここに残せます。
clips-no-match = 一致するクリップはありません。
clips-more = さらに表示
clips-trash = ごみ箱
clips-trash-empty = ごみ箱は空です。
clips-empty-trash = ごみ箱を空にする
clips-trashed = クリップ{ $count }件をごみ箱に移動しました。
clips-batch = 選択したクリップ
clips-chosen = { $count }件選択中
clips-choose-all = すべて選択
clips-choose-none = 解除
clips-add-tag = タグを追加
clip-choose = 「{ $words }」を選択
clip-describe = メモとタグを編集
clip-note = メモ
clip-share-note = クリップの引用時にこのメモをコーチに見せる
clip-tags = タグ
clip-tags-hint = カンマ（,）で区切ります
clip-up = 上へ
clip-down = 下へ
clip-branch = ブランチを作成
clip-pin = 固定
clip-unpin = 固定を解除
clip-move-here = この会話でのみ表示
clip-move-project = プロジェクト全体で表示
clip-trash = ごみ箱に移動
clip-erase = 完全に削除
clip-erase-sure = 削除しますか？元に戻せません
clip-pinned = 固定済み
clip-in-project = プロジェクト
clip-note-shared = メモを共有中
clip-used-in = { $name }で使用

branches = ブランチ
conversations = 会話
overview = 概要
branches-empty = ブランチを使うと、この会話はそのままに別の方向を探れます。どのターンやクリップからでも始められます。マップと下書きはすべてのブランチで共通です。
branches-deleted = 削除済みのブランチ
branch-main = メインの会話
branch-untitled = ブランチ{ $number }
branch-current = このブランチ
branch-back = メインに戻る
branch-here = ここからブランチ
branch-new = 新規ブランチ
branch-rename = ブランチ名を変更
branch-delete = ブランチを削除
branch-deleted = 「{ $name }」を削除しました。
branch-is-deleted = このブランチは削除されています。続けるには復元してください。
branch-messages = メッセージ{ $count }件
branch-failed = 返信なし
branch-name = ブランチ名
branch-name-hint = 任意
branch-mode = 始め方
branch-primary = クリップ：ブランチの起点を選択
branch-too-many-clips = ブランチに使えるクリップは { $limit } 件までです。続けるには { $excess } 件外してください。
branch-note = コーチにメモを見せる：{ $note }
branch-question = 最初の質問
branch-question-hint = 任意。ここにいる間に、コーチに答えておいてもらえます。
branch-create-open = 作成して開く
branch-create-send = 作成して送信
branch-started = 「{ $name }」で送信しました。
branch-open = 開く
mode-fork = 会話を引き継ぐ
mode-fork-hint = { $number ->
        [0] これまでの会話。
       *[other] メッセージ{ $number }とその返信までの会話。
    }
mode-fork-of = { $name }から分岐
mode-fork-begins = ブランチはここから始まります
mode-clips = クリップのみ
mode-clips-hint = クリップだけで、他のメッセージは含みません。
mode-clips-of = { $name }からクリップ
mode-clips-begins = ブランチはこれらのクリップから始まります
mode-blank = 白紙
mode-blank-hint = 同じマップと下書きで、新しく始めます。
mode-blank-of = { $name }から開始
mode-blank-begins = 同じマップと下書きで、新しく始めます

side-chats = 会話とサイドチャット
side-chat-conversation = 会話
side-chat-tab = サイドチャット{ $number }
side-chat-hint = 一時的
side-chat-question = サイドチャットの質問
side-chat-placeholder = これについて聞く…
side-chat-ask = 質問
side-chat-keep = ブランチとして残す
side-chat-close = サイドチャットを閉じる
