# Model-translated from en.yaml, in simplified characters.
language:
  name: 中文
  direction: ltr

site:
  title: 游戏之夜
  description: 拿不定主意？让转轮来选。

app:
  install: 安装
  ios: 安装方法：点“共享”，再点“添加到主屏幕”。
  language: 语言

missing:
  title: 这里没有游戏
  text: 这个页面不存在，不过游戏就在附近。
  back: 返回游戏列表

picker:
  draw: 今天玩什么？
  again: 再抽一次
  play: 开玩
  waiting: 还没开抽
  fair: 每个游戏机会均等。
  spinning: 马上揭晓…
  enjoy: 玩得开心！
  daily: 今日游戏
  skip: 今天不玩
  restore: 放回
  share: 复制链接
  copied: 已复制
  scheme: 深色模式
  shortcut: 抽一个游戏
  restore_all: 全部放回
  gone: 这个游戏已不在列表中。
  kind_gone: 这个类型已不在列表中。
  top: 回到转轮
  suggest: 推荐游戏
  close: 关闭
  menu: 菜单
  website: 网站
  table: 分组计时
  here: "到场 {n} 人"

filter:
  all: 全部
  more: 全部筛选
  how_many: 几个人？
  how_long: 玩多久？
  search: 搜索
  players: 人数
  minutes: 分钟
  age: 年龄
  account: 无需账号
  count: "{total} 个中 {shown} 个可抽"
  none: 没有合适的游戏。
  reset: 清除筛选
  unread: 请输入数字，如 4、6-8 或 1h。
  kinds: 显示全部类型
  tags: 标签
  best: 这个人数最好玩
  weight: 难度
  light: 轻度
  medium: 中度
  heavy: 重度
  remove: 移除筛选
  kids: 不要幼儿游戏
  new: 新到
  all_tags: 显示全部
  unknown: 包括可能合适的
  include: "{n} 个信息不全 · 加入"

sort:
  by: 排序
  listed: 列表顺序
  name: 名称
  minutes: 时长
  added: 最新

card:
  player: 1 人
  players: "{range} 人"
  minutes: "{range} 分钟"
  age: "{age} 岁以上"
  account: 需要账号
  best: "最佳人数：{counts}"
  unknown: 不确定是否合适
  shelf: "货架：{place}"
  where: "位置：{place}"
  with: "需加上{name}"
  out: 暂不可用
  new: 新到

details:
  open: 详情
  where: 放在哪里
  expansions: 扩展
  rules: 玩法
  video: 观看玩法视频

modes:
  free-for-all: 各自为战
  teams: 分队
  together: 合作

history:
  title: 我们玩过的
  played: 玩过了
  last: "上次：{date}"
  never: 还没玩过
  sort: 上次玩的时间
  resting: "{n} 个轮休 · 放回"
  about: 玩过的游戏先轮休，等其他游戏都轮到一次再回来。
  game: 游戏
  date: 日期
  add: 添加
  remove: 删除
  hand_over: 复制链接给另一部手机
  ask: 把这些加入你的记录吗？
  merge: 加入
  nothing_new: 这个链接里没有新记录。
  damaged: 链接已损坏，未做任何更改。
  forgetful: 这个浏览器无法保存游玩记录。
  pass_on: 交接
  next_host: 一个链接，把玩过的记录和筛选条件交给下一位主持人。
  people: 也带上名单。拿到链接的人都能看到名字。
  unlisted: "不在此列表中的游戏记录：{n} 条"

three:
  draw: 抽三个
  poll: 复制为投票
  copied: 投票已复制

present:
  title: 投影模式
  sound: 声音
  more: 还有

qr:
  scan: 扫一扫，让转轮来选。
  fold: 沿实线剪开，沿虚线折叠，再把两端粘好。
  comma: "{phrase}，"
  players: {1: 一个人玩, 2: 两个人玩, other: "{n} 人玩"}
  best: {1: 一个人最好玩, other: "{n} 人最好玩"}
  minutes: {30: 半小时以内, 60: 一小时以内, other: "{n} 分钟以内"}
  age: {other: "适合 {n} 岁"}
  light: 容易上手
  medium: 有点深度
  heavy: 适合老手
  account: 无需账号
  played: 还没玩过
  present: 用于大屏幕
  search: 含“{text}”的游戏
  about: 了解{name}
  kids: 不含幼儿游戏
  new: 新到游戏

booklet:
  games: {other: "{n} 款游戏"}
  index: 目录
  others: 其他游戏
  note: "{label}：{text}"
  more: "详见规则页第 {n} 号"

table_page:
  title: 开局准备
  back: 游戏
  enlarge: 放大
  close: 关闭
  undo: 撤销
  cancel: 取消
  timer: 计时器
  minutes: 分钟
  start: 开始
  pause: 暂停
  more: "+1 分钟"
  reset: 重置
  people: 谁来了？
  names: 名字，每行一个或用逗号隔开
  add: 添加
  headcount: 或者只填人数
  remove: 移除
  done: 完成
  forget: 清除所有人
  private: 名字只保存在这台设备上。
  forgetful: 这个浏览器无法保存名字和计时器。
  ask: 添加这些人吗？
  teams: 分队
  count: 队数
  size: 每队人数
  split: 开始分队
  copy: 复制
  mixed: 人数均等，每次都换新队友。
  order: 谁先来？
  draw: 抽签排序
  fair: 每人都先来一次之后，才会轮到第二次。
  over: 时间到！
  script:
    here: "{total} 人中到了 {n} 人"
    dated: 截至{date}
    all: 全选
    none: 全不选
    team: 第 {n} 队
    copied: 已复制分队结果。
    known: 已在名单上：{n} 人
    removed: 已移除：{name}
    forgotten: 已清除所有人。
    teams: 已重新分队。
    order: 已重新排序。
    headings: name, 姓名, 名字, 名单
    nobody: 先选一下谁来了。
    too_many: 最多只能有 {n} 人，这次没有添加任何人。
    too_long: 有个名字超过了 {n} 个字，是不是漏了逗号？
    damaged: 链接已损坏，未做任何更改。

tenzies:
  name: Tenzies
  text: 掷十颗骰子，直到点数全部相同。就在这里玩，离线也行。
  kind: 骰子
  back: 全部游戏
  help: 玩法
  stats: 战绩
  mute: 静音
  rolls: 次数
  time: 用时
  best: 最佳
  daily: 每日
  new: 新一局
  undo: 撤销
  share: 分享
  close: 关闭
  keys: {space: 空格, roll: 掷, hold: 保留}
  how:
    hold: 点一下点数相同的骰子把它们留下，再掷其余的。
    lock: 每次掷骰都会锁定留下的骰子。锁定两种点数就输了。
    win: 留下十颗相同的就赢了。掷的次数越少越好。
    daily: 每日挑战：所有人的骰子都一样。第一次计入连胜，之后都是练习。
  played: 局数
  won: 胜局
  streak: 连胜
  fewest: 最少次数
  fastest: 最快
  days: 连续天数
  calendar: 每日挑战
  recent: 最近十局
  export: 导出
  import: 导入
  restore: 撤销导入
  device: 本机
  file: 文件
  cancel: 取消
  merge: 合并
  replace: 替换
  script:
    roll: 掷骰子
    anyway: 仍然要掷
    again: 再来一局
    die: "骰子 {n}：{value}"
    locked: "骰子 {n}：{value}，已锁定"
    rolled: "第 {n} 次：{value}"
    face: {1: 一点, 2: 二点, 3: 三点, 4: 四点, 5: 五点, 6: 六点}
    goal: 凑齐十颗相同的
    pick: 点骰子留下，再掷其余的。
    daily: 每日挑战
    same: 所有人的骰子都一样，只记第一次。
    practice: 这是练习，只有第一次计入成绩。
    practising: 练习
    today: {other: "今天：{n} 次"}
    missed: 今天：输了
    next: "{n} 小时 {value} 分后更新"
    count: "{face}：{n}/10"
    rest: {1: 掷最后一颗。, other: "掷其余 {n} 颗。"}
    finish: {1: 留下最后一颗。, other: "留下其余 {n} 颗。"}
    mismatch: 点数不一样
    warning: 锁定两种点数就输了。
    lost: 你输了
    why: 你锁定了两种不同的点数。
    won: {other: "{n} 次完成！"}
    practised: {other: "练习：{n} 次"}
    odds: 超过 {percent}% 的对局。平均要 {average} 次。
    fresh: 新一局
    dropped: {other: "上一局掷了 {n} 次。"}
    copied: 成绩已复制
    uncopied: 无法复制
    unkept: 这个浏览器无法保存战绩。
    imported: 战绩已导入。
    both: 合并会保留两边的对局。
    added: "旧战绩直接相加，部分对局可能重复计算。"
    refused: 这不是 Tenzies 文件，未做任何更改。
    newer: 此文件来自更新版本的 Tenzies，未做任何更改。
