# Machine-translated from English.

draft = 下書き
draft-placeholder = ここに下書きを入力するか貼り付けてください。コーチは読むだけで、書き換えることはありません。
draft-hint = ここで言葉を選択すると、マップに置けます。
draft-copy = 下書きをコピー
draft-copied = 下書きをコピーしました。
word-count = { $shown }{ $count ->
       *[other] 語
    }
add-as-card = カードにする
ask-about = これについて聞く
show-card = カードを表示
view-plan = 構想
view-write = 執筆
word-count-of = { $shown } / { $target }語
target-hint = 目標の長さを決める
draft-tools = ツール
marks-hide = 言葉の出どころを隠す
marks-show = 言葉の出どころを表示
draft-origin-outside = 貼り付け・読み込み
draft-share-typed = ここで入力 { $percent }%
draft-share-cards = カードから { $percent }%
draft-share-sources = 資料から { $percent }%
draft-share-outside = 貼り付け・読み込み { $percent }%
draft-share-coach = コーチの言葉 { $percent }%
draft-share-unrecorded = 記録開始前 { $percent }%
note-discuss = 相談する
note-resolve = 解決
note-resolved = メモを解決済みにしました。
outline-draft = 下書きからアウトラインを作る
outline-draft-nothing = カードのない見出しや段落はありません。
requote-card = この段落のカードに使う
plan-progress = { $total }件中{ $written }件を執筆済み
plan-unplanned = { $count ->
       *[other] 構想にない段落が{ $count }件あります。
    }
plan-show = 表示
plan-empty = ここにカードが並び、書き終えたものに印が付きます。
plan-start = アウトラインから書き始める
plan-start-hint = カードを見出しと段落として並べ、そこから書き進めます。
plan-written = 執筆済み
plan-unwritten = 未執筆
plan-insert = 挿入
plan-tie = 選択範囲に結び付ける
plan-untie = 結び付けを解除
tie-hint = 先に、このカードの内容にあたる部分を下書きで選択してください。
move-text-question = カードを移動しました。下書きの文章も移動しますか？
move-text = 文章も移動
move-text-stale = その後マップか下書きが変わったため、文章は移動しませんでした。
search-open = 検索と置換
search-replacement = 置換後の文字列
search-next = 次へ
search-previous = 前へ
search-case = 大文字と小文字を区別
search-replace = 置換
search-replace-all = すべて置換
search-match = 一致
search-line = 行
search-replaced = 置換しました
card-text = カードのテキスト
outline = アウトライン
outline-empty = カードがここにアウトラインとして表示されます。コピーやエクスポートもこの順序になります。
outline-up = 上へ
outline-down = 下へ
outline-outdent = 階層を上げる
outline-indent = 階層を下げる
outline-add = 追加
outline-source = 出典
outline-earlier = 上にあと{ $count }件
outline-later = 下にあと{ $count }件
outline-keys = 矢印キーで移動と折りたたみ、Alt+矢印キーで並べ替えと階層の変更。Enterでカードを追加、F2で編集、Deleteで削除。
find-title = 検索
find-hint = カード、チャット、下書きを検索します。
find-results = 結果
find-more = 最初の結果のみ表示しています。続けて入力すると絞り込めます。
find-count = { $count ->
        [0] 見つかりません。
       *[other] { $count }件
    }
