# Machine-translated from English.

copy-map = मैप कॉपी करें
map-copied = मैप कॉपी हो गया। चिपकाने पर यह बहुस्तरीय सूची बनेगा।
not-copied = ब्राउज़र ने कॉपी नहीं करने दिया। इसकी जगह एक्सपोर्ट करें।
export = एक्सपोर्ट
export-nothing = मैप में अभी कोई कार्ड नहीं है।
export-no-draft = ड्राफ़्ट खाली है।
export-draft-docx = ड्राफ़्ट (Word)
export-draft-md = ड्राफ़्ट (Markdown)
export-map-as = मैप, इस रूप में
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
export-project-holds = प्रोजेक्ट फ़ाइल में आपका ड्राफ़्ट, क्लिप, हर बातचीत और मैप का इतिहास होता है, हटाई गई शाखाओं और कार्डों समेत। स्रोतों के केवल इस्तेमाल हुए अंश होते हैं।

import-map = मैप इंपोर्ट करें
imported = इंपोर्ट पूरा हुआ: { $cards } कार्ड{ $links ->
        [0] ।
       *[other] {" "}और { $links } लिंक।
    }
opened-files = आपकी फ़ाइलें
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
loss-undirected = बिना नोक वाली रेखाएँ तीर बन गईं: { $count }।
loss-sheet-name = इसकी शीटें बिना नाम के एक ही मैप पर हैं।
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
unopened-not-a-map = मैप Markdown, टेक्स्ट रूपरेखा, Word (.docx), OPML, XMind, JSON Canvas या FreeMind (.mm) से लाया जा सकता है।
unopened-not-a-draft = ड्राफ़्ट Word (.docx), Markdown या सादे टेक्स्ट से लाया जा सकता है। इसे इनमें से किसी रूप में सहेजें, या इसका टेक्स्ट चिपकाएँ।
unopened-is-project = यह पूरा Mindmap प्रोजेक्ट है। इसे इस पेज पर छोड़ें, या प्रोजेक्ट मेन्यू से खोलें।
unopened-misnamed = इसके नाम के अंत में .{ $extension } है, पर अंदर कुछ और है।
unopened-locked-word = यह पुरानी Word फ़ाइल है या इस पर पासवर्ड है। Word में इसे बिना पासवर्ड .docx के रूप में सहेजें।
unopened-encrypted = इस पर पासवर्ड है। बिना पासवर्ड की कॉपी सहेजें।
unopened-not-text = यह UTF-8 टेक्स्ट नहीं है। इसे UTF-8 एन्कोडिंग में दोबारा सहेजें।
unopened-unreadable = ब्राउज़र इसे पढ़ नहीं सका। शायद यह फ़ोल्डर है, या इसकी जगह बदल गई है।
unopened-moved = इसे पढ़े जाते समय आप दूसरे प्रोजेक्ट में चले गए।
unopened-damaged-archive = यह खराब या अधूरी है। जिस प्रोग्राम में बनी थी, उसी से दोबारा सहेजें।
unopened-damaged-at = यह पंक्ति { $line } पर खराब या अधूरी है।
converter-unavailable = Mindmap का फ़ाइल कन्वर्टर नहीं चला। कनेक्शन जाँचें, पेज रीलोड करें और फिर कोशिश करें।

drop-on-map = कार्ड के रूप में इंपोर्ट करने के लिए छोड़ें
drop-on-draft = ड्राफ़्ट के रूप में खोलने के लिए छोड़ें
