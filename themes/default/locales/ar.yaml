# Model-translated from en.yaml.
language:
  name: العربية
  direction: rtl

site:
  title: سهرة الألعاب
  description: محتارون؟ دعوا القرعة تختار.

app:
  install: تثبيت
  ios: "للتثبيت: اضغط مشاركة، ثم إضافة إلى الشاشة الرئيسية."
  language: اللغة

missing:
  title: لا ألعاب هنا
  text: هذه الصفحة غير موجودة، لكن الألعاب قريبة.
  back: العودة إلى الألعاب

picker:
  draw: ماذا نلعب؟
  again: مرة أخرى
  play: هيا بنا
  waiting: لم نسحب بعد
  fair: لكل لعبة الفرصة نفسها.
  spinning: لحظة…
  enjoy: استمتعوا!
  daily: لعبة اليوم
  skip: ليس اليوم
  restore: إرجاع
  share: نسخ الرابط
  copied: تم النسخ
  scheme: الوضع الداكن
  shortcut: اسحب لعبة
  restore_all: إرجاع الكل
  gone: هذه اللعبة لم تعد في القائمة.
  kind_gone: هذا النوع لم يعد في القائمة.
  top: العودة إلى القرعة
  suggest: اقترح لعبة
  close: إغلاق
  menu: القائمة
  website: الموقع
  table: الفرق والمؤقّت
  here: "الحاضرون: {n}"

filter:
  all: الكل
  more: كل الفلاتر
  how_many: كم لاعبًا؟
  how_long: كم دقيقة؟
  search: بحث
  players: اللاعبون
  minutes: الدقائق
  age: العمر
  account: بلا حساب
  count: "{shown} من {total} في القرعة"
  none: لا توجد لعبة مناسبة.
  reset: مسح الفلاتر
  unread: اكتب رقمًا، مثل 4 أو 6-8 أو 1h.
  kinds: عرض كل الأنواع
  tags: الوسوم
  best: الأفضل بهذا العدد
  weight: الصعوبة
  light: سهلة
  medium: متوسطة
  heavy: صعبة
  remove: إزالة الفلتر
  kids: دون ألعاب الصغار
  new: الجديد
  all_tags: عرض الكل
  unknown: وما قد يناسب أيضًا
  include: "بلا بيانات: {n} · أضِفها"

sort:
  by: الترتيب حسب
  listed: كما في القائمة
  name: الاسم
  minutes: المدة
  added: الأحدث

card:
  player: لاعب واحد
  players:
    two: "{range} لاعبين"
    few: "{range} لاعبين"
    many: "{range} لاعبًا"
    other: "{range} لاعب"
  minutes: {few: "{range} دقائق", other: "{range} دقيقة"}
  age:
    one: من عمر سنة
    two: من عمر سنتين
    few: من {age} سنوات
    other: من {age} سنة
  account: تحتاج إلى حساب
  best: "أفضل عدد: {counts}"
  unknown: قد لا تناسب
  shelf: "الرف: {place}"
  where: "المكان: {place}"
  with: "مع {name}"
  out: غير متاحة
  new: جديدة

details:
  open: التفاصيل
  where: مكانها
  expansions: الإضافات
  rules: طريقة اللعب
  video: شاهد طريقة اللعب

modes:
  free-for-all: كلٌّ لنفسه
  teams: فرق
  together: تعاونية

history:
  title: ما لعبناه
  played: لعبناها
  last: "آخر مرة: {date}"
  never: لم نلعبها بعد
  sort: آخر مرة
  resting: "{n} في استراحة · إرجاع"
  about: اللعبة التي لعبتموها تستريح حتى يأتي دور كل الألعاب الأخرى.
  game: اللعبة
  date: التاريخ
  add: إضافة
  remove: حذف
  hand_over: نسخ الرابط لهاتف آخر
  ask: هل تضيف هذه إلى سجلك؟
  merge: أضفها
  nothing_new: لا جديد في هذا الرابط.
  damaged: هذا الرابط تالف. لم يتغير شيء.
  forgetful: هذا المتصفح لا يستطيع تذكّر ما لعبتموه.
  pass_on: تسليم
  next_host: رابط واحد ينقل ما لعبتموه وعوامل التصفية إلى من يستضيف المرة القادمة.
  people: أضف الأشخاص أيضًا. كل من لديه الرابط يستطيع قراءة أسمائهم.
  unlisted: "مرات لعب لألعاب ليست في هذه القائمة: {n}"

three:
  draw: اسحب 3
  poll: نسخ كاستطلاع
  copied: تم نسخ الاستطلاع

present:
  title: وضع العرض
  sound: الصوت
  more: المزيد

qr:
  scan: امسح الرمز ودع القرعة تختار.
  fold: قصّ على الخطوط المتصلة واطوِ على المتقطعة، ثم ألصق الطرفين.
  comma: "{phrase}،"
  players:
    one: بمفردك
    two: لاعبان
    few: "{n} لاعبين"
    many: "{n} لاعبًا"
    other: "{n} لاعب"
  best:
    one: الأفضل بمفردك
    two: الأفضل للاعبَين
    few: الأفضل مع {n} لاعبين
    many: الأفضل مع {n} لاعبًا
    other: الأفضل مع {n} لاعب
  minutes:
    30: أقل من نصف ساعة
    60: أقل من ساعة
    one: أقل من دقيقة
    two: أقل من دقيقتين
    few: أقل من {n} دقائق
    other: أقل من {n} دقيقة
  age:
    one: لعمر سنة
    two: لعمر سنتين
    few: لعمر {n} سنوات
    other: لعمر {n} سنة
  light: سهلة التعلّم
  medium: فيها بعض العمق
  heavy: للمحترفين
  account: بلا حساب
  played: لم نلعبها بعد
  present: للشاشة الكبيرة
  search: ألعاب فيها «{text}»
  about: كل شيء عن {name}
  kids: دون ألعاب الصغار
  new: الألعاب الجديدة

booklet:
  games: {one: لعبة واحدة, two: لعبتان, few: "{n} ألعاب", many: "{n} لعبة", other: "{n} لعبة"}
  index: الفهرس
  others: ألعاب أخرى
  note: "{label}: {text}"
  more: "التتمة في ورقة القواعد، رقم {n}"

table_page:
  title: على الطاولة
  back: الألعاب
  enlarge: تكبير
  close: إغلاق
  undo: تراجع
  cancel: إلغاء
  timer: المؤقّت
  minutes: الدقائق
  start: ابدأ
  pause: إيقاف مؤقت
  more: دقيقة أخرى
  reset: من جديد
  people: من الحاضر؟
  names: الأسماء، اسم في كل سطر أو بينها فواصل
  add: أضف
  headcount: أو اكتب العدد فقط
  remove: إزالة
  done: تم
  forget: انسَ الجميع
  private: تبقى الأسماء على هذا الجهاز.
  forgetful: هذا المتصفح لا يستطيع تذكّر الأسماء ولا المؤقّت.
  ask: هل تضيف هؤلاء؟
  teams: الفرق
  count: عدد الفرق
  size: في كل فريق
  split: كوّن الفرق
  copy: نسخ
  mixed: فرق متساوية، بوجوه جديدة كل مرة.
  order: من يبدأ؟
  draw: اسحب الترتيب
  fair: يبدأ الجميع مرة قبل أن يبدأ أحد مرتين.
  over: انتهى الوقت!
  script:
    here: "{n} من {total}"
    dated: بتاريخ {date}
    all: الجميع
    none: لا أحد
    team: الفريق {n}
    copied: تم نسخ الفرق.
    known: "في القائمة من قبل: {n}"
    removed: تمت إزالة {name}
    forgotten: تم نسيان الجميع.
    teams: فرق جديدة.
    order: ترتيب جديد.
    headings: name, الاسم, الأسماء, اسم الطالب
    nobody: حدّد الحاضرين أولًا.
    too_many: الحد الأقصى {n} شخص. لم يُضف أحد.
    too_long: أحد الأسماء أطول من {n} حرفًا. هل نسيت فاصلة؟
    damaged: هذا الرابط تالف. لم يتغير شيء.

tenzies:
  name: Tenzies
  text: ارمِ عشرة أحجار نرد حتى تُظهر كلها الرقم نفسه. العبها هنا، حتى بلا إنترنت.
  kind: نرد
  back: كل الألعاب
  help: طريقة اللعب
  stats: الإحصاءات
  mute: كتم الصوت
  rolls: الرميات
  time: الوقت
  best: الأفضل
  daily: اليومي
  new: من جديد
  undo: تراجع
  share: مشاركة
  close: إغلاق
  keys: {space: مسافة, roll: رمي, hold: حجز}
  how:
    hold: اضغط الأحجار المتشابهة لحجزها، ثم ارمِ الباقي.
    lock: كل رمية تقفل الأحجار المحجوزة. إن قفلت رقمين مختلفين خسرت.
    win: احجز عشرة متشابهة لتفوز. كلما قلّت الرميات كان أفضل.
    daily: "تحدي اليوم: الأحجار نفسها للجميع. تُحسب محاولتك الأولى في سلسلتك، والباقي تدريب."
  played: الجولات
  won: الفوز
  streak: السلسلة
  fewest: أقل رميات
  fastest: الأسرع
  days: أيام متتالية
  calendar: التحديات اليومية
  recent: آخر عشر جولات
  export: تصدير
  import: استيراد
  restore: إلغاء الاستيراد
  device: هذا الجهاز
  file: الملف
  cancel: إلغاء
  merge: دمج
  replace: استبدال
  script:
    roll: ارمِ
    anyway: ارمِ رغم ذلك
    again: مرة أخرى
    die: "الحجر {n}: {value}"
    locked: "الحجر {n}: {value}، مقفل"
    rolled: "الرمية {n}: {value}"
    face: {1: الواحد, 2: الاثنين, 3: الثلاثة, 4: الأربعة, 5: الخمسة, 6: الستة}
    goal: اجمع عشرة متشابهة.
    pick: اضغط الأحجار لحجزها، ثم ارمِ الباقي.
    daily: تحدي اليوم
    same: الأحجار نفسها للجميع. تُحسب محاولتك الأولى.
    practice: "تدريب فقط: تُحسب المحاولة الأولى وحدها."
    practising: تدريب
    today:
      one: "اليوم: رمية واحدة"
      two: "اليوم: رميتان"
      few: "اليوم: {n} رميات"
      other: "اليوم: {n} رمية"
    missed: "اليوم: خسارة"
    next: التالي بعد {n} س و{value} د
    count: "{n} من 10 على {face}."
    rest:
      one: ارمِ الحجر الأخير.
      two: ارمِ الحجرين الباقيين.
      other: ارمِ الأحجار الـ{n} الباقية.
    finish:
      one: احجز الحجر الأخير.
      two: احجز الحجرين الباقيين.
      other: احجز الأحجار الـ{n} الباقية.
    mismatch: غير متشابهة.
    warning: إن قفلت رقمين مختلفين خسرت.
    lost: خسرت.
    why: قفلت رقمين مختلفين.
    won:
      one: فزت برمية واحدة!
      two: فزت برميتين!
      few: فزت في {n} رميات!
      other: فزت في {n} رمية!
    practised:
      one: "تدريب: رمية واحدة"
      two: "تدريب: رميتان"
      few: "تدريب: {n} رميات"
      other: "تدريب: {n} رمية"
    odds: أفضل من {percent}% من الجولات. المتوسط {average}.
    fresh: جولة جديدة.
    dropped:
      zero: لم تكن في السابقة أي رمية.
      one: كانت في السابقة رمية واحدة.
      two: كانت في السابقة رميتان.
      few: كانت في السابقة {n} رميات.
      other: كانت في السابقة {n} رمية.
    copied: تم نسخ النتيجة.
    uncopied: تعذّر النسخ.
    unkept: هذا المتصفح لا يستطيع حفظ الإحصاءات.
    imported: تم استيراد الإحصاءات.
    both: الدمج يحتفظ بجولات الاثنين.
    added: "تُجمع الأرقام القديمة، وقد تُحسب بعض الجولات مرتين."
    refused: هذا ليس ملف Tenzies. لم يتغير شيء.
    newer: هذا الملف من إصدار أحدث من Tenzies. لم يتغير شيء.
