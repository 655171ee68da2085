# Machine-translated from English.

map = الخريطة
map-surface = البطاقات والروابط
map-surface-hint = تنقّل بين البطاقات بمفاتيح الأسهم. اضغط ? لعرض كل المفاتيح.
map-card = بطاقة
map-link = رابط
map-card-field = نص البطاقة
map-card-placeholder = فكرة واحدة…
map-label-field = تسمية الرابط
map-label-placeholder = لأن، لكن، لذلك…
map-inside = { $count ->
        [one] بداخلها بطاقة واحدة
        [two] بداخلها بطاقتان
        [few] بداخلها { $count } بطاقات
       *[other] بداخلها { $count } بطاقة
    }
map-replaced = ستُستبدل
map-kept-as-new-card = تعذّر وضع ما كتبته هناك، فحُفظ في بطاقة جديدة.
map-minimap = خريطة مصغّرة
map-empty-title = ستجتمع كلماتك هنا
map-empty-text = فكّر بصوت عالٍ في الدردشة، واحتفظ بالبطاقات التي تعبّر عنك. أو انقر مرتين في أي مكان لتكتب بطاقة بنفسك.

map-add = + بطاقة
map-undo = تراجع
map-redo = إعادة
map-tidy = ترتيب
map-find = بحث
map-keys = المفاتيح
map-zoom-in = تكبير
map-zoom-out = تصغير
map-percent = { $percent }%
map-actual-size = الحجم الفعلي
map-fit = ملاءمة

map-selection = التحديد
map-edit = تعديل
map-link-to = ربط
map-nest = تضمين
map-out = إخراج
map-fold = طي
map-unfold = بسط
map-source = عرض المصدر
map-nesting-source = لماذا هي هنا
map-regroup = إعادة تجميع ما تحتها
map-delete = حذف
map-more = المزيد
map-add-child = إضافة بداخلها
map-duplicate = تكرار
map-move = نقل
map-earlier = تقديم
map-later = تأخير
map-wider = أعرض
map-narrower = أضيق
map-select-more = تحديد غيرها
map-reverse = عكس
map-change-start = تغيير البداية
map-change-end = تغيير النهاية
map-pick-link = اختر بطاقة للربط بها، أو مكانًا فارغًا لبطاقة جديدة
map-pick-parent = اختر البطاقة التي ستوضع داخلها
map-pick-place = اختر مكانها
map-pick-end = اختر بطاقة لهذا الطرف من الرابط
map-pick-more = اختر بطاقات لإضافتها إلى التحديد
map-cancel = إلغاء
map-done = تم

keys-write = الكتابة
keys-sibling = Enter | إضافة بطاقة بعد هذه
keys-child = Tab | إضافة بطاقة داخل هذه
keys-edit = F2, E | تعديل البطاقة أو التسمية
keys-new = C | إضافة بطاقة في الجزء الظاهر
keys-delete = Delete | حذف مع إبقاء ما بداخلها
keys-copy = { $command }+C/X/V/D | نسخ، قص، لصق، تكرار
keys-undo = { $command }+Z | تراجع؛ ومع Shift إعادة
keys-arrange = الترتيب
keys-reorder = Alt+↑, Alt+↓ | تقديم أو تأخير
keys-indent = Alt+→, Alt+← | إدخال في البطاقة السابقة؛ إخراج
keys-nest = N | تضمين: الأسهم ثم Enter
keys-link = L | ربط: الأسهم ثم Enter
keys-reverse = R | عكس الرابط
keys-nudge = { $command }+الأسهم | تحريك على الخريطة
keys-fold = F | طي أو بسط
keys-width = [, ] | أضيق، أعرض
keys-walk = التنقل
keys-outline = ↑, ↓, Home, End | تتبّع المخطط
keys-across = ←, → | البطاقة الأم أو الفرعية أو المجاورة
keys-links = K | التنقل بين روابطها
keys-extend = Shift+الأسهم, { $command }+A | تحديد المزيد أو الكل
keys-source = S | عرض المصدر
keys-find = { $command }+K | بحث
keys-leave = Esc | إلغاء التحديد للخروج بمفتاح Tab
keys-view = العرض
keys-pan = تمرير, Space+سحب | تحريك العرض
keys-zoom = { $command }+تمرير, +, − | تكبير وتصغير
keys-fit = Shift+1 | ملاءمة الخريطة
keys-fit-selection = Shift+2 | ملاءمة التحديد
keys-actual-size = Shift+0 | الحجم الفعلي
