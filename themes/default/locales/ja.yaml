# Model-translated from en.yaml.
language:
  name: 日本語
  direction: ltr

site:
  title: ゲーム会
  description: 迷ったら、ルーレットにおまかせ。

app:
  install: インストール
  ios: インストールするには「共有」から「ホーム画面に追加」をタップ。
  language: 言語

missing:
  title: ここにゲームはありません
  text: このページは見つかりませんが、ゲームはすぐそこです。
  back: ゲーム一覧へ戻る

picker:
  draw: なにで遊ぶ？
  again: もう一回
  play: あそぼう
  waiting: まだ引いていません
  fair: どのゲームも同じ確率です。
  spinning: 抽選中…
  enjoy: 楽しんで！
  daily: 今日のゲーム
  skip: 今日はパス
  restore: 戻す
  share: リンクをコピー
  copied: コピーしました
  scheme: ダークモード
  shortcut: ゲームを引く
  restore_all: すべて戻す
  gone: そのゲームはもうリストにありません。
  kind_gone: そのジャンルはもうリストにありません。
  top: 抽選に戻る
  suggest: ゲームをリクエスト
  close: 閉じる
  menu: メニュー
  website: サイト
  table: チームと時間
  here: "参加{n}人"

filter:
  all: すべて
  more: 絞り込み
  how_many: 何人？
  how_long: 何分？
  search: 検索
  players: 人数
  minutes: 時間（分）
  age: 年齢
  account: アカウント不要
  count: "{total}件中{shown}件が対象"
  none: 合うゲームがありません。
  reset: 条件をクリア
  unread: 4、6-8、1h のように数字で入力してください。
  kinds: すべてのジャンルを表示
  tags: タグ
  best: この人数がベスト
  weight: 重さ
  light: 軽量級
  medium: 中量級
  heavy: 重量級
  remove: 条件を外す
  kids: 幼児向けを除く
  new: 新着
  all_tags: すべて表示
  unknown: 条件不明も含める
  include: "条件不明 {n} 件 · 含める"

sort:
  by: 並べ替え
  listed: リスト順
  name: 名前
  minutes: 時間
  added: 新しい順

card:
  player: 1人
  players: "{range}人"
  minutes: "{range}分"
  age: "{age}歳以上"
  account: アカウントが必要
  best: "ベスト人数：{counts}"
  unknown: 条件に合うか不明
  shelf: "棚：{place}"
  where: "場所：{place}"
  with: "{name} 使用時"
  out: 貸出・修理中
  new: 新着

details:
  open: 詳細
  where: 置き場所
  expansions: 拡張
  rules: 遊び方
  video: 遊び方の動画

modes:
  free-for-all: 個人戦
  teams: チーム戦
  together: 協力

history:
  title: 遊んだ記録
  played: 遊んだ
  last: "前回：{date}"
  never: 未プレイ
  sort: 前回遊んだ日
  resting: "{n}件お休み中 · 戻す"
  about: 遊んだゲームは、ほかのゲームが一巡するまでお休みです。
  game: ゲーム
  date: 日付
  add: 追加
  remove: 削除
  hand_over: 別のスマホ用にリンクをコピー
  ask: これらを記録に追加しますか？
  merge: 追加する
  nothing_new: このリンクに新しい記録はありません。
  damaged: このリンクは壊れています。何も変更していません。
  forgetful: このブラウザでは記録を保存できません。
  pass_on: 引き継ぐ
  next_host: リンクひとつで、遊んだ記録と絞り込みを次の幹事に渡せます。
  people: メンバーも含める。リンクを知っている人は名前を見られます。
  unlisted: "このリストにないゲームの記録：{n}件"

three:
  draw: 3択
  poll: 投票用にコピー
  copied: コピーしました

present:
  title: プロジェクター表示
  sound: サウンド
  more: 続き

qr:
  scan: 読み取って、ルーレットにおまかせ。
  fold: 実線で切り、点線で折って、両端をテープで留めてください。
  comma: "{phrase}、"
  players: {1: ひとりで, 2: ふたりで, other: "{n}人で"}
  best: {1: ひとりがベスト, other: "{n}人がベスト"}
  minutes: {60: 1時間以内, other: "{n}分以内"}
  age: {other: "{n}歳でも遊べる"}
  light: すぐ覚えられる
  medium: ほどよい手ごたえ
  heavy: 上級者向け
  account: アカウント不要
  played: 未プレイ
  present: 大画面用
  search: 「{text}」を含むゲーム
  about: "{name}について"
  kids: 幼児向け以外
  new: 新着ゲーム

booklet:
  games: {other: "{n}種類のゲーム"}
  index: もくじ
  others: そのほかのゲーム
  note: "{label}：{text}"
  more: "続きはルールシートの{n}番へ"

table_page:
  title: ゲームの準備
  back: 一覧
  enlarge: 大きく表示
  close: 閉じる
  undo: 元に戻す
  cancel: キャンセル
  timer: タイマー
  minutes: 分
  start: スタート
  pause: 一時停止
  more: "+1分"
  reset: リセット
  people: だれがいる？
  names: 名前（1行に1人、または読点で区切る）
  add: 追加
  headcount: 人数だけでもOK
  remove: 削除
  done: 完了
  forget: 全員を消去
  private: 名前はこの端末だけに保存されます。
  forgetful: このブラウザでは名前とタイマーを保存できません。
  ask: この人たちを追加しますか？
  teams: チーム分け
  count: チーム数
  size: 1チームの人数
  split: チームを作る
  copy: コピー
  mixed: 人数は均等に、顔ぶれは毎回新しく。
  order: だれから？
  draw: 順番を決める
  fair: 全員に1回ずつ、最初の番が回ります。
  over: 時間です！
  script:
    here: "{total}人中{n}人"
    dated: "{date}時点"
    all: 全員出席
    none: 全員解除
    team: チーム{n}
    copied: チームをコピーしました。
    known: 登録済み：{n}人
    removed: "{name}を削除しました。"
    forgotten: 全員を消去しました。
    teams: チームを作り直しました。
    order: 順番を決め直しました。
    headings: name, 名前, 氏名, 参加者
    nobody: まず、いる人を選んでください。
    too_many: 登録できるのは{n}人までです。だれも追加していません。
    too_long: "{n}文字を超える名前があります。区切りを忘れていませんか？"
    damaged: このリンクは壊れています。何も変更していません。

tenzies:
  name: Tenzies
  text: 10個のサイコロを、全部同じ目になるまで振ろう。ここで、オフラインでも遊べます。
  kind: ダイス
  back: ゲーム一覧
  help: 遊び方
  stats: 成績
  mute: ミュート
  rolls: 回数
  time: タイム
  best: ベスト
  daily: デイリー
  new: 最初から
  undo: 元に戻す
  share: 共有
  close: 閉じる
  keys: {space: スペース, roll: 振る, hold: キープ}
  how:
    hold: 同じ目のサイコロをタップしてキープし、残りを振ります。
    lock: 振るとキープ中のサイコロは固定されます。違う目を固定すると負けです。
    win: 同じ目を10個キープすれば勝ち。振る回数が少ないほど好成績です。
    daily: デイリーは全員が同じ出目。最初の挑戦が連続記録になり、2回目からは練習です。
  played: プレイ数
  won: 勝利数
  streak: 連勝
  fewest: 最少回数
  fastest: 最速
  days: 連続日数
  calendar: デイリーの記録
  recent: 最近の10ゲーム
  export: 書き出す
  import: 読み込む
  restore: 読み込みを取り消す
  device: この端末
  file: ファイル
  cancel: キャンセル
  merge: 統合する
  replace: 置き換える
  script:
    roll: 振る
    anyway: それでも振る
    again: もう一回
    die: "サイコロ{n}：{value}"
    locked: "サイコロ{n}：{value}、固定"
    rolled: "{n}回目：{value}"
    face: {1: 1の目, 2: 2の目, 3: 3の目, 4: 4の目, 5: 5の目, 6: 6の目}
    goal: 10個そろえよう
    pick: タップでキープして、残りを振ろう。
    daily: デイリー
    same: 全員が同じ出目。最初の挑戦が記録されます。
    practice: 練習です。記録は最初の挑戦だけ。
    practising: 練習
    today: {other: "今日：{n}回"}
    missed: 今日：負け
    next: 次は{n}時間{value}分後
    count: "{face}が{n}/10個"
    rest: {1: 最後の1個を振ろう。, other: "残りの{n}個を振ろう。"}
    finish: {1: 最後の1個をキープしよう。, other: "残りの{n}個をキープしよう。"}
    mismatch: 目が違います
    warning: 違う目を固定すると負けです。
    lost: 負けです
    why: 違う目を固定してしまいました。
    won: {other: "{n}回でクリア！"}
    practised: {other: "練習：{n}回"}
    odds: "{percent}%のゲームより好成績。平均は{average}回。"
    fresh: 新しいゲーム
    dropped: {other: "前のゲームは{n}回振りました。"}
    copied: コピーしました
    uncopied: コピーできません
    unkept: このブラウザでは成績を保存できません。
    imported: 成績を読み込みました。
    both: 統合すると両方の成績が残ります。
    added: "古い成績は合算するため、重複することがあります。"
    refused: Tenziesのファイルではありません。変更はありません。
    newer: より新しいTenziesのファイルです。変更はありません。
