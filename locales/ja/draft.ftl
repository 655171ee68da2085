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
