# Machine-translated from en.ftl.

language-name = हिन्दी
language-direction = ltr
language = भाषा
language-browser = ब्राउज़र की भाषा
language-hint = अंग्रेज़ी के अलावा सभी भाषाओं का अनुवाद मशीन से हुआ है और उसमें गलतियाँ हो सकती हैं। आप जिस भाषा में लिखेंगे, कोच उसी में जवाब देगा।
language-unavailable = आपकी भाषा लोड नहीं हो सकी, इसलिए Mindmap फ़िलहाल अंग्रेज़ी में है।
language-not-saved = इस ब्राउज़र का स्टोरेज भरा है या ब्लॉक है, इसलिए भाषा नहीं बदली जा सकती।
close = बंद करें
reload = रीलोड करें
chunk-unavailable = Mindmap का यह हिस्सा लोड नहीं हो सका। कनेक्शन जाँचें, फिर रीलोड करें। आपके काम पर कोई असर नहीं पड़ा है।
label-from-draft = आपके ड्राफ़्ट से
label-from-messages = { $count } संदेशों से
label-stitched = टुकड़ों से बना
label-condensed = संक्षिप्त
label-echoes-coach = कोच के शब्द दोहराए
label-grouped = कोच का बनाया समूह
label-ai-suggested = AI का सुझाया
label-ai-suggestion = AI सुझाव
label-ai-suggestion-overlap = AI सुझाव · { $percent }% मेल
label-unmatched = स्रोत मेल नहीं खाता
label-imported = इंपोर्ट किया गया
edit-missing = यह अब मौजूद नहीं है। शायद किसी दूसरे टैब में बदला गया है।
edit-cycle = कार्ड अपने ही अंदर नहीं जा सकता।
edit-too-deep = कार्डों की नेस्टिंग अधिकतम { $limit } स्तर तक हो सकती है।
edit-same-card = लिंक के लिए दो अलग कार्ड चाहिए।
edit-already-linked = ये कार्ड पहले से इसी तरह लिंक हैं।
edit-empty = इसमें कुछ लिखना ज़रूरी है।
edit-too-long = यह { $limit } वर्णों की सीमा से लंबा है। छोटा करके फिर कोशिश करें।
edit-map-full = एक मैप में अधिकतम { $cards } कार्ड और { $links } लिंक हो सकते हैं।
cancel = रद्द करें
delete = मिटाएँ
download = डाउनलोड करें
edit = बदलें
more = और
restore = वापस लाएँ
save = सहेजें
saved = सहेजा गया
settings = सेटिंग
undo = पहले जैसा
copy-failed = ब्राउज़र ने कॉपी नहीं करने दिया। टेक्स्ट चुनकर खुद कॉपी करें।
panes = पैनल
pane-map = मैप
pane-dock = लेखन
chat-resize = चैट की चौड़ाई
chat-hide = बायाँ पैनल छिपाएँ
chat-show = बायाँ पैनल दिखाएँ
dock-resize = लेखन पैनल की चौड़ाई
dock-hide = दायाँ पैनल छिपाएँ
dock-show = दायाँ पैनल दिखाएँ
level = स्तर
levels-explain = कोच कितना जोड़ सकता है
levels-hint = हर स्तर पर कोच आपकी चैट, मैप और ड्राफ़्ट पढ़ता है, और आपके स्वीकार किए बिना मैप पर कुछ नहीं आता। बदलाव आपके अगले संदेश से लागू होगा।
level-0 = L0 · सिर्फ़ आपके संदेश
level-0-hint = कार्ड आपके संदेशों से शब्दशः लिए जाते हैं। लिंक और नेस्टिंग के लिए प्रमाण के तौर पर आपका कोई वाक्य चाहिए।
level-1 = L1 · संदेश और ड्राफ़्ट
level-1-hint = कार्ड आपके संदेशों या ड्राफ़्ट से शब्दशः लिए जाते हैं। लिंक और नेस्टिंग के लिए प्रमाण के तौर पर आपका कोई वाक्य चाहिए।
level-2 = L2 · कोच सुझा सकता है
level-2-hint = कोच अपनी ओर से भी विचार, लिंक और नेस्टिंग सुझा सकता है। वे बैंगनी रंग, डैश वाली रेखा और AI लेबल के साथ दिखते हैं।
level-3 = L3 · शब्दों की जाँच नहीं
level-3-hint = अध्ययनों के लिए। कोच कार्ड अपने शब्दों में लिख सकता है, और जो आपका नहीं है उस पर AI लेबल लगता है।
this-project = यह प्रोजेक्ट
adoption = AI सुझाव से बने कार्डों पर लेबल लगाएँ
adoption-hint = नए या बदले गए कार्ड का कम से कम आधा हिस्सा किसी पिछले सुझाव से आया हो, तो उस पर मेल के प्रतिशत के साथ “AI सुझाव” लेबल लगता है।
study = अध्ययन
study-hint = अगर आप किसी अध्ययन में भाग ले रहे हैं, तो शोधकर्ता से मिला कोड डालें।
study-code = अध्ययन कोड
study-join = अध्ययन से जुड़ें
study-leave = अध्ययन छोड़ें
study-chip = अध्ययन · { $participant }
study-joined = आप प्रतिभागी { $participant } हैं, स्तर L{ $level } पर।
study-bad-code = अध्ययन कोड में प्रतिभागी का नाम, हाइफ़न और 0 से 3 तक का स्तर होता है, जैसे P07-2।
study-bad-link = अध्ययन के इस लिंक में प्रतिभागी और 0 से 3 तक का स्तर, दोनों होने चाहिए। शोधकर्ता से नया लिंक माँगें।
study-not-remembered = यह ब्राउज़र अध्ययन को याद नहीं रख सकता। रीलोड के बाद अध्ययन का लिंक फिर खोलें।
untitled = बिना शीर्षक
name-copy = { $name } (कॉपी)
name-recovered = { $name } (बहाल)
load-demo = डेमो खोलें
projects = प्रोजेक्ट
projects-all = सभी प्रोजेक्ट और बैकअप…
projects-deleted = मिटाए गए
projects-deleted-hint = हमेशा के लिए मिटाए जाने तक ये जगह घेरते रहेंगे।
project-new = नया प्रोजेक्ट
project-rename = नाम बदलें
project-name = प्रोजेक्ट का नाम
project-duplicate = कॉपी बनाएँ
project-delete = प्रोजेक्ट मिटाएँ
project-deleted = मिटाया गया: “{ $name }”।
delete-no-room = इस ब्राउज़र का स्टोरेज भरा है या ब्लॉक है, इसलिए यह दर्ज नहीं हो सका।
project-erase = पूरी तरह मिटाएँ
project-erase-sure = हमेशा के लिए मिटाएँ?
project-open-file = प्रोजेक्ट फ़ाइल खोलें
storage = स्टोरेज
storage-used = इस ब्राउज़र की { $percent }% जगह भर चुकी है
storage-persistent = आपका काम सिर्फ़ इसी ब्राउज़र में है, जिसने उसे न मिटाने की सहमति दी है।
storage-evictable = आपका काम सिर्फ़ इसी ब्राउज़र में है, जो इस्तेमाल न होने वाली साइट का डेटा मिटा सकता है।
backup-download = सबका बैकअप लें
backup-last = पिछला बैकअप: { $date }।
backup-never = आपने अभी तक बैकअप नहीं लिया है।
file-opened = { $count ->
        [one] { $count } प्रोजेक्ट खोला गया।
       *[other] { $count } प्रोजेक्ट खोले गए।
    }{ $damaged ->
        [0] {""}
        [one] {" "}एक खराब था, इसलिए उसका कुछ हिस्सा गायब है।
       *[other] {" "}{ $damaged } खराब थे, इसलिए उनके कुछ हिस्से गायब हैं।
    }{ $unmatched ->
        [0] {""}
        [one] {" "}एक कार्ड अपने स्रोत से मेल नहीं खाता, उस पर निशान लगा है।
       *[other] {" "}{ $unmatched } कार्ड अपने स्रोतों से मेल नहीं खाते, उन पर निशान लगा है।
    }
file-too-large = फ़ाइल “{ $name }” { $limit } MB की सीमा से बड़ी है।
file-foreign = “{ $name }” Mindmap की प्रोजेक्ट फ़ाइल नहीं है। किसी दूसरे टूल के मैप के लिए “मैप इंपोर्ट करें” चुनें।
file-newer = फ़ाइल “{ $name }” Mindmap के नए वर्शन से सहेजी गई है। अपडेट के लिए रीलोड करें, फिर इसे दोबारा खोलें।
file-damaged = फ़ाइल “{ $name }” खराब या अधूरी है और पढ़ी नहीं जा सकी।
unsaved = सहेजा नहीं गया।
unsaved-full = इस ब्राउज़र का स्टोरेज भरा है या ब्लॉक है। आप काम जारी रख सकते हैं; जगह मिलते ही सहेजना अपने आप शुरू हो जाएगा।
unsaved-waiting = यह प्रोजेक्ट अभी दूसरे टैब के पास है। उसके सहेजने या बंद होने तक यहाँ के बदलाव रुके रहेंगे।
unsaved-newer = Mindmap के नए वर्शन ने दूसरे टैब में यह प्रोजेक्ट बदल दिया है। यहाँ का नया काम डाउनलोड करें, फिर रीलोड करें।
unsaved-damaged = खुले रहने के दौरान इस प्रोजेक्ट का सहेजा हुआ डेटा खराब हो गया। अपना काम बचाने के लिए इसे डाउनलोड करें।
free-space = जगह खाली करें
download-original = मूल डेटा डाउनलोड करें
opened-damaged = { $count ->
        [one] इस प्रोजेक्ट का { $count } सहेजा हुआ बदलाव खराब है।
       *[other] इस प्रोजेक्ट के { $count } सहेजे हुए बदलाव खराब हैं।
    } जो कुछ पढ़ा जा सका, यह उसकी कॉपी है; मूल जस का तस है।
opened-newer = वह प्रोजेक्ट Mindmap के नए वर्शन से सहेजा गया था, इसलिए उसे छेड़ा नहीं गया और यह एक खाली प्रोजेक्ट है। अपडेट के लिए रीलोड करें, फिर उसे प्रोजेक्ट सूची से खोलें।
load-failed = Mindmap लोड नहीं हो सका। अपना कनेक्शन जाँचें, और देखें कि यह ब्राउज़र अप-टू-डेट है और WebAssembly की अनुमति देता है। आपका सहेजा हुआ काम सुरक्षित है।
crash-title = कुछ गड़बड़ हो गई
crash-body = Mindmap अपनी ही किसी खराबी से रुक गया है। सहेजा हुआ सब कुछ अब भी इस ब्राउज़र में है। डाउनलोड में बिना सहेजा काम भी होगा, और उसे प्रोजेक्ट सूची से खोला जा सकता है।
crash-download = मेरा काम डाउनलोड करें
chat = चैट
chat-earlier = पिछले संदेश दिखाएँ
chat-latest = ↓ सबसे नया
welcome-title = आप क्या कहना चाहते हैं?
welcome-body = जो मन में है कह डालिए, चाहे कच्चा ही हो। कोच सवाल पूछता है और आपके अपने शब्दों को मैप पर रखने का प्रस्ताव देता है।
welcome-promise = हर प्रस्ताव शब्दशः जाँचा जाता है, और आपके स्वीकार किए बिना कुछ नहीं जुड़ता।
message = संदेश
message-placeholder = जो मन में है, लिखिए…
send = भेजें
stop = रोकें
retry = फिर कोशिश करें
speaker-writer = आप
speaker-coach = कोच
lean = कोच कितने प्रस्ताव दे
lean-think = सोच
lean-map = मैप
lean-0 = ज़्यादातर सवाल
lean-1 = सवाल और प्रस्ताव
lean-2 = ज़्यादातर प्रस्ताव
nudge-reflect = मेरी बात दोहराएँ
nudge-deeper = गहराई में जाएँ
nudge-connect = विचार जोड़ें
nudge-differently = अलग ढंग से पूछें
about-card = विषय: { $words }
about-cards = चुने हुए { $count } कार्डों के बारे में
about-passage = “{ $words }” के बारे में
about-hint = कोच को यह आपके संदेश के साथ दिखता है।
about-remove = हटाएँ
turn-stopped = रोक दिया गया।
turn-empty = कोच बिना जवाब दिए रुक गया।
turn-interrupted = जवाब बीच में रुक गया। आपका संदेश सुरक्षित है।
turn-elsewhere = कोच दूसरे टैब में जवाब दे रहा है।
announce-replying = कोच जवाब दे रहा है।
announce-no-reply = कोच ने जवाब पूरा नहीं किया।
announce-reply = कोच: { $reply }{ $count ->
        [0] {""}
        [one] {" "}एक प्रस्ताव।
       *[other] {" "}{ $count } प्रस्ताव।
    }
passage-show = ड्राफ़्ट में दिखाएँ
passage-gone = ये शब्द अब ड्राफ़्ट में नहीं हैं।
kind-card = कार्ड
kind-idea = विचार
kind-link = लिंक
kind-nest = नेस्टिंग
kind-mirror = आईना
kind-regroup = पुनर्गठन
kind-unknown = कार्रवाई
accept = स्वीकारें
accept-all = सभी { $count } स्वीकारें
reject = अस्वीकारें
apply = लागू करें
proposal-text = प्रस्ताव का टेक्स्ट
proposal-waits = अपने कार्डों के इंतज़ार में
joint-inside = को इसके अंदर रखें:
mirror-intro = आपके ही शब्दों में, क्या आपका मतलब यही है?
source-message = आपका संदेश { $number }
source-draft = आपका ड्राफ़्ट
source-gone = ये शब्द अब ड्राफ़्ट में नहीं हैं। पहले लिखा था: “{ $sentence }”
source-elsewhere = दूसरे प्रोजेक्ट के संदेश से: “{ $sentence }”
source-none = यह कार्ड किसी संदेश या ड्राफ़्ट से उद्धृत नहीं है।
show-on-map = मैप पर दिखाएँ
decided-accepted = जोड़ा गया: { $kind }
decided-rejected = अस्वीकृत: { $kind }
decided-dropped = { $kind } निरस्त: { $reason }
decided-applied = पुनर्गठन लागू हुआ
decided-cancelled = पुनर्गठन रद्द हुआ
dropped-card-rejected = आपने इसका एक कार्ड अस्वीकार किया
dropped-card-gone = इसका एक कार्ड अब नहीं है
dropped-card-changed = इसके एक कार्ड के शब्द बदल गए
dropped-on-map = यह पहले से मैप पर है
dropped-cycle = इससे कार्ड अपने ही अंदर चला जाता
dropped-too-deep = नेस्टिंग बहुत गहरी हो जाती
dropped-subtree-changed = वे कार्ड तब से बदल चुके हैं
regroup-opening = इन्हें फिर से ऐसे बनाएँ:{" "}
regroup-before = अभी
regroup-after = बाद में
regroup-kept = बरकरार
regroup-added = नया
regroup-replaced = बदला गया
archive = संग्रह
archive-hint = पुनर्गठन में हटाए गए कार्ड। किसी को वापस लाने से मैप पर और कुछ नहीं बदलता।
archive-empty = संग्रह खाली है।
archive-from = “{ $parent }” के अंदर था
refused = जाँच ने रोका: { $kind }
refused-why = क्यों
refusal-malformed = कोच का अनुरोध ऐसे रूप में नहीं था जिसे Mindmap जाँच सके।
refusal-too-long = यह { $limit } वर्णों से लंबा था।
refusal-not-run = इस बारी में कोच के प्रयास खत्म हो चुके थे, इसलिए इसे आज़माया नहीं गया।
refusal-too-many = कोच इस बारी में पहले ही { $limit } प्रस्ताव दे चुका था।
refusal-piece-count = कार्ड आपके शब्दों के 1 से { $limit } टुकड़ों से बनता है।
refusal-no-words = इसमें कोई शब्द नहीं था।
refusal-absent = आपने शब्दशः “{ $piece }” नहीं लिखा।
refusal-inside-words = “{ $piece }” में एक शब्द अधूरा है। आपने “{ $stretch }” लिखा था।
refusal-only-in-draft = “{ $piece }” सिर्फ़ आपके ड्राफ़्ट में है, जिसे कोच L0 पर उद्धृत नहीं कर सकता।
refusal-no-ideas = कोच अपने विचार सिर्फ़ L2 पर दे सकता है।
refusal-unknown-card = “{ $name }” नाम का कोई कार्ड नहीं है।
refusal-same-card = इसने कार्ड को उसी से जोड़ दिया।
refusal-evidence-count = प्रमाण के लिए आपके शब्दों के एक या दो अंश चाहिए।
refusal-evidence-apart = इसका प्रमाण एक संदेश या लगातार दो संदेशों से नहीं था।
refusal-not-in-evidence = आपके जिन शब्दों का हवाला दिया गया, उनमें “{ $words }” नहीं है।
refusal-evidence-order = आपने इन कार्डों को इस क्रम में, इन शब्दों से नहीं जोड़ा था।
refusal-evidence-overlap = दोनों कार्ड आपके एक ही अंश पर टिके हैं।
refusal-claim-count = आईने में 1 से { $limit } कथन होते हैं, और हर एक में शब्द होने चाहिए।
refusal-mirror-overlap = इसने आपकी बात कोच के शब्दों में कही।
refusal-mirror-evidence = इसने ऐसे शब्दों का हवाला दिया जो आपने नहीं लिखे।
refusal-mirror-one-message = एक कथन कई संदेशों से बना था, जिसकी L0 पर अनुमति नहीं है।
refusal-mirror-order = इसने आपके शब्दों का क्रम बदल दिया।
refusal-mirror-negation = इसने एक नकारात्मक शब्द छोड़ दिया, जिससे आपका मतलब उलट जाता।
refusal-mirror-unsupported = इसने ऐसे शब्द जोड़े जो इसके प्रमाण में नहीं हैं।
refusal-not-requested = आपने पिछले दो संदेशों में पुनर्गठन के लिए नहीं कहा।
refusal-child-count = पुनर्गठन में 1 से { $limit } कार्ड होते हैं।
refusal-not-beneath = इसने ऐसा कार्ड रखना चाहा जो उस कार्ड के अंदर नहीं है।
refusal-on-map = यह पहले से मैप पर है।
refusal-pending = इसका प्रस्ताव पहले ही दिया जा चुका है।
refusal-declined = आप इसे पहले अस्वीकार कर चुके हैं और आपने इसे दोबारा नहीं कहा है।
draft = ड्राफ़्ट
draft-placeholder = अपना ड्राफ़्ट यहाँ लिखें या चिपकाएँ। कोच इसे पढ़ सकता है, पर कभी बदलता नहीं।
draft-hint = यहाँ शब्द चुनकर उन्हें मैप पर रखें।
draft-copy = ड्राफ़्ट कॉपी करें
draft-copied = ड्राफ़्ट कॉपी हो गया।
word-count = { $shown } { $count ->
       *[other] शब्द
    }
add-as-card = कार्ड बनाएँ
ask-about = इस बारे में पूछें
show-card = इसका कार्ड दिखाएँ
card-text = कार्ड का टेक्स्ट
outline = रूपरेखा
outline-empty = आपके कार्ड यहाँ रूपरेखा में दिखते हैं, उसी क्रम में जिसमें वे कॉपी और एक्सपोर्ट होते हैं।
outline-up = ऊपर करें
outline-down = नीचे करें
outline-outdent = बाहर करें
outline-indent = अंदर करें
outline-add = जोड़ें
outline-source = स्रोत
outline-earlier = ऊपर { $count } और
outline-later = नीचे { $count } और
outline-keys = तीर कुंजियों से आगे-पीछे जाएँ और समेटें। Alt के साथ तीर से खिसकाएँ, अंदर या बाहर करें। Enter से कार्ड जोड़ें, F2 से बदलें, Delete से मिटाएँ।
find-title = खोजें
find-hint = अपने कार्ड, चैट और ड्राफ़्ट में खोजें।
find-results = नतीजे
find-more = ये शुरुआती नतीजे हैं। इन्हें कम करने के लिए और लिखें।
find-count = { $count ->
        [0] कुछ नहीं मिला।
        [one] 1 नतीजा
       *[other] { $count } नतीजे
    }
map = मैप
map-surface = कार्ड और लिंक
map-surface-hint = तीर कुंजियों से एक कार्ड से दूसरे पर जाएँ। सभी कुंजियों के लिए ? दबाएँ।
map-card = कार्ड
map-link = लिंक
map-card-field = कार्ड का टेक्स्ट
map-card-placeholder = एक विचार…
map-label-field = लिंक का लेबल
map-label-placeholder = क्योंकि, लेकिन, इसलिए…
map-inside = अंदर { $count } कार्ड
map-replaced = बदला जाएगा
map-minimap = मिनी मैप
map-empty-title = आपके शब्द यहाँ इकट्ठा होंगे
map-empty-text = चैट में खुलकर सोचिए और जो कार्ड सही लगें, उन्हें रख लीजिए। या खुद लिखने के लिए कहीं भी डबल-क्लिक कीजिए।
map-add = + कार्ड
map-undo = पहले जैसा
map-redo = फिर से
map-tidy = जमाएँ
map-find = खोजें
map-keys = कुंजियाँ
map-zoom-in = ज़ूम इन
map-zoom-out = ज़ूम आउट
map-percent = { $percent }%
map-actual-size = असल आकार
map-fit = फ़िट
map-selection = चयन
map-edit = बदलें
map-link-to = लिंक
map-nest = नेस्ट करें
map-out = बाहर
map-fold = समेटें
map-unfold = फैलाएँ
map-source = स्रोत दिखाएँ
map-nesting-source = यह यहाँ क्यों है
map-regroup = निचला स्तर फिर बनाएँ
map-delete = मिटाएँ
map-more = और
map-add-child = अंदर जोड़ें
map-duplicate = कॉपी बनाएँ
map-move = खिसकाएँ
map-earlier = पहले
map-later = बाद में
map-wider = चौड़ा
map-narrower = सँकरा
map-select-more = और चुनें
map-reverse = उलटें
map-change-start = शुरुआत बदलें
map-change-end = अंत बदलें
map-pick-link = लिंक करने के लिए कार्ड चुनें, या नए कार्ड के लिए खाली जगह
map-pick-parent = वह कार्ड चुनें जिसके अंदर इसे रखना है
map-pick-place = चुनें कि इसे कहाँ रखना है
map-pick-end = लिंक के इस सिरे के लिए कार्ड चुनें
map-pick-more = चयन में जोड़ने के लिए कार्ड चुनें
map-cancel = रद्द करें
map-done = हो गया
keys-write = लिखना
keys-sibling = Enter | इसके बाद कार्ड जोड़ें
keys-child = Tab | इसके अंदर कार्ड जोड़ें
keys-edit = F2, E | कार्ड या लेबल बदलें
keys-new = C | दिख रहे हिस्से में कार्ड जोड़ें
keys-delete = Delete | मिटाएँ; अंदर के कार्ड बने रहेंगे
keys-copy = { $command }+C/X/V/D | कॉपी करें, काटें, चिपकाएँ, कॉपी बनाएँ
keys-undo = { $command }+Z | पहले जैसा करें; Shift के साथ, फिर से करें
keys-arrange = जमाना
keys-reorder = Alt+↑, Alt+↓ | पहले या बाद में रखें
keys-indent = Alt+→, Alt+← | पिछले कार्ड के अंदर; बाहर
keys-nest = N | नेस्ट करें: तीर, फिर Enter
keys-link = L | लिंक करें: तीर, फिर Enter
keys-reverse = R | लिंक उलटें
keys-nudge = { $command }+तीर | मैप पर खिसकाएँ
keys-fold = F | समेटें या फैलाएँ
keys-width = [, ] | सँकरा, चौड़ा
keys-walk = आना-जाना
keys-outline = ↑, ↓, Home, End | रूपरेखा के क्रम में चलें
keys-across = ←, → | बाहर, अंदर या पास का कार्ड
keys-links = K | एक-एक करके इसके लिंक पर जाएँ
keys-extend = Shift+तीर, { $command }+A | और चुनें, या सभी
keys-source = S | स्रोत दिखाएँ
keys-find = { $command }+K | खोजें
keys-leave = Esc | चयन हटाएँ, ताकि Tab से बाहर जा सकें
keys-view = दृश्य
keys-pan = स्क्रॉल, Space+ड्रैग | दृश्य खिसकाएँ
keys-zoom = { $command }+स्क्रॉल, +, − | ज़ूम
keys-fit = Shift+1 | मैप फ़िट करें
keys-fit-selection = Shift+2 | चयन फ़िट करें
keys-actual-size = Shift+0 | असल आकार
connect-title = Mindmap
connect-pitch = कोच के साथ खुलकर सोचिए और अपने ही शब्दों का मैप पाइए।
connect-launcher = अपने Writing Tools खाते से साइन इन करें, या अपना दस्तावेज़ साथ लाने के लिए Writing Tools के साइडबार से Mindmap खोलें।
connect-privacy = आपका काम इस ब्राउज़र में सहेजा जाता है। संदेश भेजने पर आपकी बातचीत, मैप और ड्राफ़्ट Writing Tools के ज़रिए AI को जाते हैं।
connect-waiting = Writing Tools से कनेक्ट हो रहा है…
sign-in = साइन इन करें
sign-in-no-storage = साइन इन के लिए साइट डेटा चाहिए, पर यह ब्राउज़र उसे ब्लॉक कर रहा है या इसमें जगह नहीं है।
disconnect = डिसकनेक्ट करें
account-connected = Writing Tools से कनेक्ट है।
account-none = साइन इन नहीं है।
denial-foreign = इस लिंक में दिया सर्वर Mindmap की यह कॉपी इस्तेमाल नहीं करती, इसलिए लिंक को अनदेखा किया गया। Writing Tools से Mindmap फिर खोलें या साइन इन करें।
denial-grant = इस लॉन्च लिंक की अवधि खत्म हो गई है या यह इस्तेमाल हो चुका है। Writing Tools से Mindmap फिर खोलें या साइन इन करें।
denial-stray = साइन इन में बहुत देर लगी या वह इस टैब में शुरू नहीं हुआ था। कृपया फिर से साइन इन करें।
denial-refused = Writing Tools ने आपको साइन इन नहीं किया। { $reason }
denial-unreachable = Writing Tools से संपर्क नहीं हो सका। कनेक्शन जाँचें, फिर Mindmap दोबारा खोलें या साइन इन करें।
handover-title = अपने दस्तावेज़ से शुरू करें?
handover-body = आप Writing Tools से एक दस्तावेज़ लाए हैं, और यहाँ आपका सहेजा हुआ काम भी है। जो भी चुनें, कुछ नहीं मिटेगा।
handover-new = नया प्रोजेक्ट शुरू करें
handover-continue = सहेजा काम जारी रखें
coach-badge-practice = अभ्यास कोच · बिना AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = आपका मॉडल · { $model }
coach-badge-unset = कोई मॉडल नहीं चुना
coach-heading = कोच
coach-practice = अभ्यास कोच
coach-practice-hint = बिना AI। यह आपके ही वाक्यांशों का प्रस्ताव देता है और पहले से तय सवाल पूछता है। इस ब्राउज़र से बाहर कुछ नहीं जाता।
coach-writing-tools = Writing Tools
coach-writing-tools-hint = AI कोच, आपके Writing Tools खाते के ज़रिए।
coach-custom = आपका अपना मॉडल
coach-custom-hint = कोई भी OpenAI-संगत सर्वर, होस्ट किया हुआ या इसी कंप्यूटर पर।
server-presets = प्रीसेट
server-address = पता
server-model = मॉडल
server-key = API कुंजी
server-key-hint = वैकल्पिक। यह टैब बंद होने पर मिट जाती है
server-transport = ट्रांसपोर्ट
server-context = कॉन्टेक्स्ट (टोकन)
transport-responses_tools = टूल के साथ Responses (बड़े मॉडल)
transport-chat_json = JSON के साथ Chat (छोटे मॉडल)
flaw-address = पता http:// या https:// से शुरू होना चाहिए और उसमें स्पेस, पासवर्ड या क्वेरी नहीं होनी चाहिए।
flaw-model = मॉडल का नाम लिखें।
flaw-model-listed = सर्वर मिल गया। अब उसका कोई मॉडल चुनें, जैसे { $model }।
flaw-context = कॉन्टेक्स्ट { $least } से { $most } टोकन के बीच होना चाहिए।
trial = कनेक्शन जाँचें
trial-message = नमस्ते। मुझे अपने निबंध के बारे में सोचना है।
trial-running = मॉडल से पूछा जा रहा है। इस कंप्यूटर के मॉडल को एक मिनट लग सकता है…
trial-passed = सब ठीक है: मॉडल ने जवाब दिया।
notice-signed-out = कोच से बात करने के लिए साइन इन करें। आपका काम और संदेश सुरक्षित हैं।
notice-barred = इस खाते को AI इस्तेमाल करने की अनुमति नहीं है, इसलिए भेजना बंद है। आप अब भी स्वीकार, अस्वीकार, बदलाव और एक्सपोर्ट कर सकते हैं।
notice-unset = सेटिंग में अपने मॉडल का सेटअप पूरा करें, या वहीं अभ्यास कोच चुनें।
allowance-resets = यह { $time } पर रीसेट होगा।
allowance-nearing = आपका 80% या उससे ज़्यादा AI कोटा इस्तेमाल हो चुका है। { $resets }
allowance-fallback = आपका AI कोटा खत्म हो गया है, इसलिए एक छोटा मॉडल जवाब दे रहा है। { $resets }
allowance-substituted = आपका AI कोटा खत्म हो गया है, इसलिए छोटा मॉडल { $model } जवाब दे रहा है। { $resets }
allowance-blocked = AI कोटा दोबारा मिलने तक कोच रुका हुआ है। { $resets }
model-substituted = सामान्य मॉडल की जगह { $model } जवाब दे रहा है।
unseen = जगह की कमी से कोच यह नहीं देख सकता: { $list }।
unseen-and = { $first } और { $second }
unseen-messages = { $count ->
        [one] आपका पहला संदेश
       *[other] आपके पहले { $count } संदेश
    }
unseen-cards = { $count ->
        [one] एक कार्ड (दिखाने के लिए उसे चुनें)
       *[other] { $count } कार्ड (जो दिखाने हों, उन्हें चुनें)
    }
unseen-draft-words = { $count ->
        [one] आपके ड्राफ़्ट का एक शब्द
       *[other] आपके ड्राफ़्ट के { $count } शब्द
    }
unseen-message-words = { $count ->
        [one] आपके संदेश का आखिरी शब्द
       *[other] आपके संदेश के आखिरी { $count } शब्द
    }
failure-details = विवरण
failure-unknown = कोच जवाब नहीं दे सका। आपका संदेश सुरक्षित है।
failure-offline = आप ऑफ़लाइन हैं। आपका संदेश सुरक्षित है; ऑनलाइन होने पर फिर कोशिश करें।
failure-unreachable = Writing Tools से संपर्क नहीं हो सका। कनेक्शन जाँचकर फिर कोशिश करें।
failure-timed-out = कोच को जवाब देने में बहुत देर लगी। आपका संदेश सुरक्षित है।
failure-signed-out = कोच के जवाब से पहले आप साइन आउट हो गए। साइन इन करके फिर कोशिश करें।
failure-not-permitted = इस खाते को AI इस्तेमाल करने की अनुमति नहीं है।
failure-service = खराबी AI सेवा में है, आपके खाते में नहीं। बाद में कोशिश करें या Writing Tools के संचालक को बताएँ।
failure-configuration = Mindmap की इस कॉपी में ऐसा मॉडल या विकल्प सेट है जिसकी सेवा अनुमति नहीं देती। इसके संचालक को बताएँ।
failure-allowance = आपका AI कोटा खत्म हो गया है। { $resets }
failure-shared-allowance = सभी लेखकों का साझा AI कोटा खत्म हो गया है। { $resets }
failure-busy = AI सेवा व्यस्त है। थोड़ा रुककर फिर कोशिश करें।
failure-server = AI सेवा में गड़बड़ी हुई। थोड़ी देर में फिर कोशिश करें।
failure-rejected = AI सेवा ने अनुरोध लेने से मना कर दिया।
failure-cut = जवाब पूरा होने से पहले कट गया, इसलिए उसमें से कोई प्रस्ताव नहीं दिया गया।
failure-incomplete = जवाब पूरा होने से पहले जगह खत्म हो गई, इसलिए उसमें से कोई प्रस्ताव नहीं दिया गया।
failure-filtered = AI सेवा के कॉन्टेंट फ़िल्टर ने जवाब रोक दिया। अपनी बात दूसरे ढंग से कहकर देखें।
failure-unreadable = मॉडल का जवाब ऐसे रूप में नहीं था जिसे Mindmap पढ़ सके।
failure-own-unreachable = { $address } से कोई जवाब नहीं मिला। जाँचें कि सर्वर चल रहा है और इस पेज के अनुरोधों की अनुमति देता है (CORS)।
failure-own-key = सर्वर ने API कुंजी नहीं मानी, या उसे कुंजी चाहिए। इसे सेटिंग में डालें; कुंजी टैब बंद होने तक ही रहती है।
failure-own-credit = आपकी API कुंजी वाले खाते में क्रेडिट नहीं है।
failure-own-not-found = { $address } पर “{ $model }” मॉडल या यह ट्रांसपोर्ट उपलब्ध नहीं है। मॉडल और ट्रांसपोर्ट जाँचें, और देखें कि पते के अंत में /v1 हो।
failure-own-too-long = अनुरोध इस मॉडल के लिए बहुत लंबा था। सेटिंग में कॉन्टेक्स्ट घटाएँ, या सर्वर को बड़े कॉन्टेक्स्ट के साथ चलाएँ।
practice-opening = { $variant ->
        [0] आप क्या चाहते हैं कि पढ़ने के बाद पाठक सोचे या करे? एक कच्चा-सा वाक्य काफ़ी है।
        [2] एक पूरा वाक्य लिखकर देखिए, चाहे कच्चा ही हो। अपने विषय के बारे में अभी आपकी क्या राय है?
        [4] इसमें आपकी दिलचस्पी शुरू कैसे हुई?
       *[other] आप किस बारे में लिख रहे हैं, और उसकी कौन-सी बात आपके मन में घूम रही है?
    }
practice-turned-back = मुझमें AI नहीं है, इसलिए मैं न सवालों के जवाब दे सकता हूँ, न आपके लिए लिख सकता हूँ। आपका अपना सबसे अच्छा जवाब क्या होगा?
practice-which-matters = यहाँ बहुत कुछ है, और मैंने उसमें से थोड़ा ही सामने रखा है। अगर सिर्फ़ एक बात रखनी हो, तो वह कौन-सी होगी?
practice-still-true = ये आपके अपने वाक्य हैं। इन्हें दोबारा पढ़कर आप क्या बदलना चाहेंगे?
practice-about = { $variant ->
        [0] “{ $words }” पढ़कर पाठक क्या करे, आप क्या चाहेंगे?
       *[1] आपने कहा, “{ $words }”। आपको ऐसा क्यों लगता है?
        [2] “{ $words }” का कोई असली उदाहरण क्या होगा?
        [3] “{ $words }” से कौन असहमत होगा, और वह क्या कहेगा?
        [4] मान लीजिए पाठक “{ $words }” से सहमत है। इससे क्या नतीजा निकलता है?
        [5] “{ $words }” में सबसे अहम शब्द कौन-सा है, और उससे आपका क्या मतलब है?
    }
practice-beneath = { $variant ->
        [0] किस बात से “{ $words }” पर आपकी राय बदल सकती है?
       *[1] “{ $words }” वाली बात आपके लिए क्यों मायने रखती है?
        [2] “{ $words }” कहते समय आप क्या मानकर चल रहे हैं?
        [3] “{ $words }” का खयाल आपको पहली बार कब आया?
        [4] “{ $words }” वाली बात कहाँ जाकर सच नहीं रहती?
        [5] “{ $words }” के बारे में आपने अब तक क्या नहीं कहा?
    }
practice-between = { $variant ->
        [0] पाठक के सामने क्या साबित करना ज़्यादा मुश्किल होगा, “{ $words }” या “{ $other }”?
       *[1] आपने ऐसा क्या देखा है जो “{ $words }” को “{ $other }” से जोड़ता है?
        [2] “{ $other }” के अलावा और किस बात का “{ $words }” पर असर पड़ता है?
        [3] अगर “{ $other }” वाली बात सच न रहे, तो क्या बदलेगा?
        [4] “{ $words }” का सबसे ज़्यादा असर किस पर पड़ता है, और कैसे?
        [5] “{ $words }” से “{ $other }” तक पहुँचने के लिए पाठक को कौन-सी कड़ी चाहिए?
    }
practice-apart = “{ $words }” का “{ $other }” से क्या संबंध है? दोनों को “क्योंकि” या “लेकिन” जैसे शब्द से जोड़कर एक वाक्य में लिखिए, फिर मैं लिंक का प्रस्ताव दे सकूँगा।
practice-missing-from = “{ $words }” के नीचे की बातों में सबसे वज़नदार कौन-सी है, और क्या छूट रहा है?
practice-which-parts = “{ $words }” के अंदर कौन-से कार्ड होने चाहिए? उन्हें कोलन के बाद लिखिए, जैसे “इन्हें बनाएँ: पहला, दूसरा, तीसरा”।
copy-map = मैप कॉपी करें
map-copied = मैप कॉपी हो गया। चिपकाने पर यह बहुस्तरीय सूची बनेगा।
map-not-copied = ब्राउज़र ने कॉपी नहीं करने दिया। इसकी जगह एक्सपोर्ट करें।
export = एक्सपोर्ट
export-nothing = मैप में अभी कोई कार्ड नहीं है।
export-selection = { $count ->
        [one] सिर्फ़ चुना हुआ कार्ड
       *[other] सिर्फ़ चुने हुए { $count } कार्ड
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = SVG चित्र
export-png = PNG चित्र
export-not-painted = यह ब्राउज़र चित्र नहीं बना सका। इसे SVG में एक्सपोर्ट करें।
export-review = टाइमलाइन और गतिविधि…
export-project = प्रोजेक्ट डाउनलोड करें
import-map = मैप इंपोर्ट करें
imported = इंपोर्ट पूरा हुआ: { $cards } कार्ड{ $links ->
        [0] ।
       *[other] {" "}और { $links } लिंक।
    }
loss-empty-card = { $count ->
        [one] 1 खाली कार्ड छोड़ दिया गया।
       *[other] { $count } खाली कार्ड छोड़ दिए गए।
    }
loss-split-text = { $count ->
        [one] 1 लंबा टेक्स्ट अपने नीचे के कार्डों में जारी है।
       *[other] { $count } लंबे टेक्स्ट अपने नीचे के कार्डों में जारी हैं।
    }
loss-link = { $count ->
        [one] 1 लिंक छोड़ दिया गया: वह दोहराया हुआ है या दो कार्डों को नहीं जोड़ता।
       *[other] { $count } लिंक छोड़ दिए गए: वे दोहराए हुए हैं या दो कार्डों को नहीं जोड़ते।
    }
loss-shortened-label = { $count ->
        [one] लिंक का 1 लंबा लेबल छोटा किया गया।
       *[other] लिंक के { $count } लंबे लेबल छोटे किए गए।
    }
loss-style = रंग और आइकन छोड़ दिए गए।
loss-attachment = { $count ->
        [one] 1 चित्र या अटैचमेंट छोड़ दिया गया।
       *[other] { $count } चित्र या अटैचमेंट छोड़ दिए गए।
    }
loss-address = { $count ->
        [one] 1 हाइपरलिंक का टेक्स्ट रखा गया, पर उसका पता हट गया।
       *[other] { $count } हाइपरलिंक के टेक्स्ट रखे गए, पर उनके पते हट गए।
    }
loss-revision = ट्रैक किए गए बदलावों को स्वीकृत माना गया।
loss-comment = { $count ->
        [one] 1 टिप्पणी छोड़ दी गई।
       *[other] { $count } टिप्पणियाँ छोड़ दी गईं।
    }
open-draft = ड्राफ़्ट फ़ाइल खोलें
open-draft-short = फ़ाइल खोलें
draft-opened = फ़ाइल { $file } खोली गई।
draft-question = आपके पास पहले से ड्राफ़्ट है
draft-question-detail = { $file } का टेक्स्ट कहाँ रखें?
draft-append = अंत में जोड़ें
draft-replace = मेरे ड्राफ़्ट की जगह रखें
draft-apart = नए प्रोजेक्ट में खोलें
draft-restore = मेरा ड्राफ़्ट वापस लाएँ
unopened = फ़ाइल { $file } नहीं खुली। { $cause }
unopened-too-large = यह { $megabytes } MB से बड़ी है।
unopened-unpacks-too-large = अनपैक होने पर यह { $megabytes } MB से बड़ी हो जाती है।
unopened-too-long = यह ड्राफ़्ट की { $limit } वर्णों की सीमा से लंबी है।
unopened-too-deep = इसकी नेस्टिंग { $limit } स्तर से ज़्यादा गहरी है।
unopened-empty = इसमें कोई टेक्स्ट नहीं है।
unopened-not-a-map = मैप Markdown, टेक्स्ट रूपरेखा, Word (.docx), OPML, JSON Canvas या FreeMind (.mm) से लाया जा सकता है।
unopened-not-a-draft = ड्राफ़्ट Word (.docx), Markdown या सादे टेक्स्ट से लाया जा सकता है। इसे इनमें से किसी रूप में सहेजें, या इसका टेक्स्ट चिपकाएँ।
unopened-is-project = यह पूरा Mindmap प्रोजेक्ट है। इसे इस पेज पर छोड़ें, या प्रोजेक्ट मेन्यू से खोलें।
unopened-misnamed = इसके नाम के अंत में .{ $extension } है, पर अंदर कुछ और है।
unopened-locked-word = यह पुरानी Word फ़ाइल है या इस पर पासवर्ड है। Word में इसे बिना पासवर्ड .docx के रूप में सहेजें।
unopened-not-text = यह UTF-8 टेक्स्ट नहीं है। इसे UTF-8 एन्कोडिंग में दोबारा सहेजें।
unopened-unreadable = ब्राउज़र इसे पढ़ नहीं सका। शायद यह फ़ोल्डर है, या इसकी जगह बदल गई है।
unopened-damaged-archive = यह खराब या अधूरी है। इसे Word से दोबारा सहेजें।
unopened-damaged-at = यह पंक्ति { $line } पर खराब या अधूरी है।
converter-unavailable = Mindmap का फ़ाइल कन्वर्टर नहीं चला। कनेक्शन जाँचें, पेज रीलोड करें और फिर कोशिश करें।
drop-on-map = कार्ड के रूप में इंपोर्ट करने के लिए छोड़ें
drop-on-draft = ड्राफ़्ट के रूप में खोलने के लिए छोड़ें
share = { $count } में से { $own } कार्ड आपके शब्दों में
authorship = लेखकत्व और गतिविधि
authorship-report-hint = शिक्षक या संपादक के लिए प्रिंट करने लायक एक पेज। इसमें हर कार्ड अपने स्रोत वाक्य के साथ दिखता है, और यह भी कि आपने क्या स्वीकार और अस्वीकार किया।
authorship-with-conversation = पूरी बातचीत शामिल करें
authorship-download = रिपोर्ट डाउनलोड करें
authorship-history = मैप कैसे बढ़ा
authorship-timeline = टाइमलाइन
authorship-step = चरण { $step } / { $count }
authorship-picture = इस चरण पर मैप
authorship-activity = गतिविधि
authorship-earlier = पहले का दिखाएँ
authorship-reading = इतिहास पढ़ा जा रहा है…
authorship-nothing = अभी तक कुछ नहीं हुआ। संदेश भेजें या कार्ड जोड़ें।
authorship-log = लॉग डाउनलोड करें
authorship-log-hint = अध्ययन के लिए: हर चरण JSON Lines में, आपके संदेशों और कार्डों के साथ।
authorship-logging = { $consent ->
        [usage] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, बिना किसी टेक्स्ट के।
        [ai_output] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, कोच के जवाबों और विचारों के साथ।
        [document] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, आपके संदेशों, कार्डों और कोच के जवाबों के साथ।
       *[none] Writing Tools के अध्ययन लॉग में कुछ नहीं जाता।
    }
event-message = आपने लिखा
event-nudge = आपने कोच को इशारा दिया
event-reply = कोच ने जवाब दिया
event-stopped = आपने कोच को रोका
event-failed = कोच जवाब नहीं दे सका
event-proposed = { $detail ->
        [idea] कोच ने एक विचार सुझाया
        [link] एक लिंक जाँच में पास हुआ
        [nesting] एक नेस्टिंग जाँच में पास हुई
        [regroup] एक पुनर्गठन जाँच में पास हुआ
       *[card] एक कार्ड जाँच में पास हुआ
    }
event-refused = जाँच ने रोका: { $detail }
event-accepted = आपने स्वीकार किया
event-rejected = आपने अस्वीकार किया
event-dropped = अब संभव नहीं
event-reopened = फिर से फ़ैसला बाकी
event-card-added = कार्ड जोड़ा गया
event-card-edited = कार्ड के शब्द बदले गए
event-card-nested = कार्ड खिसकाया गया
event-card-deleted = कार्ड हटाया गया
event-link-added = लिंक जोड़ा गया
event-link-edited = लिंक बदला गया
event-link-deleted = लिंक हटाया गया
event-many-changes = { $detail } कार्ड और लिंक एक साथ बदले
event-undo = आपने एक चरण वापस लिया
event-redo = आपने एक चरण फिर से किया
event-level-set = स्तर { $detail } पर सेट किया गया
cause-wording = लेखक के हूबहू शब्द नहीं
cause-mirror = दोहराई गई बात लेखक के शब्दों से भटक गई
cause-evidence = लेखक के किसी वाक्य से पुष्टि नहीं हुई
cause-idea = इस स्तर पर कोच के विचारों की अनुमति नहीं
cause-repeat = पहले से मैप पर, प्रस्तावित या अस्वीकृत
cause-limit = एक बारी में बहुत ज़्यादा प्रयास
cause-invalid = मैप में ऐसा बदलाव संभव नहीं
report = लेखकत्व रिपोर्ट
report-share = { $count ->
        [0] मैप में कोई कार्ड नहीं है।
       *[other] लेखक के अपने शब्दों वाले कार्ड: { $count } में से { $own }।
    }
report-origins = मैप की सामग्री कहाँ से आई
report-limits = यह रिपोर्ट क्या दिखा सकती है और क्या नहीं
report-shows = यह दिखाती है कि हर उद्धृत कार्ड के शब्द लेखक के संदेशों या ड्राफ़्ट में थे, और कौन-से कार्ड, लिंक और नेस्टिंग AI कोच से आए। ये लेबल Mindmap अपनी जाँच से लगाता है; AI कभी नहीं लगाता। कोच का कोई भी प्रस्ताव लेखक के स्वीकार किए बिना मैप पर नहीं आया।
report-cannot = यह नहीं दिखा सकती कि शब्द किसने टाइप किए, या वे कहीं और से (किसी दूसरे AI से भी) चिपकाए गए थे या नहीं। यह हस्ताक्षरित नहीं है, इसलिए साबित नहीं कर सकती कि यह पेज या इसकी प्रोजेक्ट फ़ाइल जाली नहीं है। यह मैप के बारे में है, तैयार लेख के बारे में नहीं।
report-map = मैप
report-cards = कार्ड
report-structure = लिंक और नेस्टिंग
report-offered-structure = कोच द्वारा प्रस्तावित
report-source = स्रोत
report-count = संख्या
report-message = संदेश { $number }
report-draft = ड्राफ़्ट, जैसा तब था
report-elsewhere = दूसरे प्रोजेक्ट का संदेश
report-overlap = कार्ड के { $current }% शब्द इस सुझाव से मिलते हैं; यह मेल अधिकतम { $peak }% रहा है।
report-levels = इस्तेमाल हुए स्तर
report-allowed = कोच क्या प्रस्ताव दे सकता था
report-turns = बारियाँ
report-level-0 = सिर्फ़ लेखक के संदेशों के शब्द
report-level-1 = सिर्फ़ लेखक के संदेशों और ड्राफ़्ट के शब्द
report-level-2 = अपने विचार, लिंक और नेस्टिंग भी, AI लेबल के साथ
report-level-3 = कोई भी शब्द; जो लेखक के नहीं थे उन पर AI लेबल
report-proposals = कोच के प्रस्ताव
report-kind = प्रकार
report-refusals = जाँच ने क्या रोका
report-reason = कारण
report-conversation = बातचीत
report-conversation-withheld = लेखक ने बातचीत शामिल नहीं की।
report-branch = शाखा { $number }
report-branch-deleted = लेखक ने यह शाखा मिटा दी।
report-writer = लेखक, संदेश { $number }, L{ $level } पर
report-nudge = लेखक ने बटन दबाकर कोच को इशारा दिया
report-coach = कोच
source-typed = लेखक का लिखा या बदला हुआ
source-quoted = लेखक के संदेशों से उद्धृत
source-drafted = लेखक के ड्राफ़्ट से उद्धृत
source-echoed = पहले कोच ने कहा, फिर लेखक ने
source-ai = AI का सुझाया
source-imported = फ़ाइल से इंपोर्ट किया गया
source-unmatched = बताए गए स्रोत से मेल नहीं
structure-typed = लेखक का बनाया
structure-quoted = लेखक के संदेशों से प्रस्तावित
structure-drafted = लेखक के ड्राफ़्ट से प्रस्तावित
structure-echoed = पहले कोच ने कहा, फिर लेखक ने
structure-ai = AI का सुझाया
structure-imported = फ़ाइल से इंपोर्ट किया गया
structure-unmatched = बताए गए स्रोत से मेल नहीं
report-kind-card = कार्ड
report-kind-idea = विचार
report-kind-link = लिंक
report-kind-nesting = नेस्टिंग
report-kind-regroup = पुनर्गठन
verdict-accepted = स्वीकृत
verdict-rejected = अस्वीकृत
verdict-dropped = अब संभव नहीं
verdict-pending = फ़ैसला बाकी
edit-too-many = ये बहुत ज़्यादा हैं। सीमा { $limit } है।
selection = चुना हुआ टेक्स्ट
selection-keys = बाएँ और दाएँ तीर से शुरुआत एक शब्द खिसकती है। Shift के साथ अंत खिसकता है।
clip-message = संदेश क्लिप करें
clip-reply = जवाब क्लिप करें
clip-save-here = बातचीत में सहेजें
clip-save-project = प्रोजेक्ट में सहेजें
quote = उद्धृत करें
ask-aside = अलग से पूछें
clips-saved = { $count ->
        [0] यह पहले से क्लिप में है।
        [one] क्लिप में सहेजा गया।
       *[other] { $count } क्लिप सहेजी गईं।
    }
cards-added = { $count ->
        [one] कार्ड जोड़ा गया।
       *[other] { $count } कार्ड जोड़े गए।
    }
source-reply = कोच का जवाब { $number }
source-aside = कोच, साइड चैट में
source-in = { $name } में { $place }
clip-by-coach = कोच
chip = उद्धृत क्लिप
chip-note = नोट के साथ
chip-remove = यह क्लिप हटाएँ
chip-trashed = यह क्लिप ट्रैश में है, इसलिए संदेश नहीं भेजा जा सकता। क्लिप हटाएँ या उसे वापस लाएँ।
chip-gone = यह क्लिप अब मौजूद नहीं है, इसलिए संदेश नहीं भेजा जा सकता। आगे बढ़ने के लिए क्लिप हटाएँ।
clips = क्लिप
clips-search = क्लिप खोजें
clips-empty = चैट में अपने या कोच के शब्द चुनकर उन्हें यहाँ रखें।
clips-no-match = कोई क्लिप नहीं मिली।
clips-more = और दिखाएँ
clips-trash = ट्रैश
clips-trash-empty = ट्रैश खाली है।
clips-empty-trash = ट्रैश खाली करें
clips-trashed = { $count ->
        [one] क्लिप ट्रैश में डाली गई।
       *[other] { $count } क्लिप ट्रैश में डाली गईं।
    }
clips-batch = चुनी हुई क्लिप
clips-chosen = { $count } चयनित
clips-choose-all = सभी चुनें
clips-choose-none = चयन हटाएँ
clips-add-tag = टैग जोड़ें
clip-choose = “{ $words }” चुनें
clip-describe = नोट और टैग बदलें
clip-note = नोट
clip-share-note = क्लिप उद्धृत करने पर कोच को यह नोट दिखाएँ
clip-tags = टैग
clip-tags-hint = कॉमा से अलग करें
clip-up = ऊपर करें
clip-down = नीचे करें
clip-branch = शाखा शुरू करें
clip-pin = पिन करें
clip-unpin = पिन हटाएँ
clip-move-here = सिर्फ़ इस बातचीत में दिखाएँ
clip-move-project = पूरे प्रोजेक्ट में दिखाएँ
clip-trash = ट्रैश में डालें
clip-erase = हमेशा के लिए मिटाएँ
clip-erase-sure = मिटाएँ? यह वापस नहीं आएगी
clip-pinned = पिन की गई
clip-in-project = प्रोजेक्ट
clip-note-shared = नोट साझा है
clip-used-in = { $name } में इस्तेमाल हुई
branches = शाखाएँ
conversations = बातचीत
overview = एक नज़र में
branches-empty = शाखा में आप इस बातचीत को छेड़े बिना दूसरी राह टटोल सकते हैं। किसी भी बारी या क्लिप से शाखा शुरू करें। सभी शाखाओं का मैप और ड्राफ़्ट एक ही रहता है।
branches-deleted = मिटाई गई शाखाएँ
branch-main = मुख्य बातचीत
branch-untitled = शाखा { $number }
branch-current = यह शाखा
branch-back = मुख्य पर लौटें
branch-here = यहाँ से शाखा बनाएँ
branch-new = नई शाखा
branch-rename = शाखा का नाम बदलें
branch-delete = शाखा मिटाएँ
branch-deleted = मिटाया गया: “{ $name }”।
branch-is-deleted = यह शाखा मिटा दी गई है। आगे बढ़ने के लिए इसे वापस लाएँ।
branch-messages = { $count } संदेश
branch-name = शाखा का नाम
branch-name-hint = वैकल्पिक
branch-mode = इससे शुरू करें
branch-primary = क्लिप। वह चुनें जिससे शाखा निकलेगी
branch-note = कोच को मेरा नोट दिखाएँ: { $note }
branch-question = पहला सवाल
branch-question-hint = वैकल्पिक। आपके यहीं रहते हुए कोच इसका जवाब दे सकता है।
branch-create-open = बनाएँ और खोलें
branch-create-send = बनाएँ और भेजें
branch-started = “{ $name }” में भेजा गया।
branch-open = खोलें
mode-fork = पूरी बातचीत
mode-fork-hint = { $number ->
        [0] अब तक की बातचीत।
       *[other] संदेश { $number } और उसके जवाब तक की बातचीत।
    }
mode-fork-of = { $name } से निकली शाखा
mode-fork-begins = शाखा यहाँ से शुरू होती है
mode-clips = सिर्फ़ क्लिप
mode-clips-hint = सिर्फ़ क्लिप, और कोई संदेश नहीं।
mode-clips-of = { $name } की क्लिप से
mode-clips-begins = शाखा इन क्लिप से शुरू होती है
mode-blank = खाली
mode-blank-hint = नई शुरुआत, उसी मैप और ड्राफ़्ट के साथ।
mode-blank-of = { $name } से शुरू हुई
mode-blank-begins = नई शुरुआत, उसी मैप और ड्राफ़्ट के साथ
asides = बातचीत और साइड चैट
aside-conversation = बातचीत
aside-tab = साइड चैट { $number }
aside-hint = अस्थायी
aside-question = अलग से सवाल
aside-placeholder = इस बारे में पूछें…
aside-ask = पूछें
aside-promote = शाखा बनाकर रखें
aside-close = साइड चैट बंद करें
dictate = बोलकर लिखें
dictation-title = संदेश बोलकर लिखें
dictation-notice = आपका ब्राउज़र आवाज़ को टेक्स्ट में बदलता है और इसके लिए ऑडियो अपनी निर्माता कंपनी (जैसे Google, Apple या Microsoft) को भेज सकता है। Mindmap को ऑडियो कभी नहीं मिलता।
dictation-review = शब्द संदेश बॉक्स में दिखेंगे, ताकि आप उन्हें जाँच सकें। आपके भेजने तक कोच के पास कुछ नहीं जाता।
dictation-agree = बोलना शुरू करें
dictation-listening = सुन रहा है…
dictation-blocked = ब्राउज़र ने बोलकर लिखने की अनुमति नहीं दी। इस साइट को माइक्रोफ़ोन की अनुमति दें, फिर कोशिश करें।
dictation-no-microphone = कोई माइक्रोफ़ोन नहीं मिला।
dictation-no-speech = कुछ सुनाई नहीं दिया, इसलिए बोलकर लिखना बंद हो गया।
dictation-network = ब्राउज़र अपनी स्पीच सेवा से संपर्क नहीं कर सका। कनेक्शन जाँचें।
dictation-language = इस ब्राउज़र में इस भाषा में बोलकर नहीं लिखा जा सकता।
dictation-failed = ब्राउज़र आवाज़ को टेक्स्ट में नहीं बदल सका।
pane-changed = आपके पिछली बार देखने के बाद बदला है
