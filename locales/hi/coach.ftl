# Machine-translated from English.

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
denial-no-sign-in = इस Writing Tools सर्वर पर साइन इन की सुविधा नहीं है। Mindmap को Writing Tools के साइडबार से फिर खोलें। आपका काम सुरक्षित है।
document-title = Writing Tools से आपका दस्तावेज़
document-unnamed = बिना नाम का दस्तावेज़
document-changed = “{ $document }” अपने प्रोजेक्ट “{ $project }” के ड्राफ़्ट से अलग है। ड्राफ़्ट अपडेट करने पर भी पूर्ववत करने से पुराना लौट आता है।
document-brought = आप “{ $document }” लाए हैं। खुले प्रोजेक्ट “{ $project }” में पहले से काम है।
document-new = नया प्रोजेक्ट शुरू करें
document-update = ड्राफ़्ट अपडेट करें
document-use = इसे इस प्रोजेक्ट का ड्राफ़्ट बनाएँ
document-later = बाद में तय करें
document-waiting = Writing Tools से आया “{ $document }” इंतज़ार में है।
document-choose = चुनें कि क्या करना है
document-discard = इसे छोड़ दें

coach-badge-practice = अभ्यास कोच · बिना AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = आपका मॉडल · { $model }
coach-badge-browser = इस ब्राउज़र का मॉडल
coach-badge-unset = आपका मॉडल · सेटअप अधूरा
coach-heading = कोच
coach-practice = अभ्यास कोच
coach-practice-hint = बिना AI। यह आपके ही वाक्यांशों का प्रस्ताव देता है और पहले से तय सवाल पूछता है। इस ब्राउज़र से बाहर कुछ नहीं जाता।
coach-writing-tools = Writing Tools
coach-writing-tools-hint = AI कोच, आपके Writing Tools खाते के ज़रिए। आपका लिखा Writing Tools और OpenAI को जाता है।
coach-browser = इस ब्राउज़र का अपना मॉडल
coach-browser-hint = एक छोटा AI। आपका लिखा इसी डिवाइस पर रहता है। ब्राउज़र पहले कई गीगाबाइट डाउनलोड कर सकता है।
coach-custom = आपका अपना मॉडल
coach-custom-hint = कोई भी OpenAI-संगत सर्वर, होस्ट किया हुआ या इसी कंप्यूटर पर।
practice-is-answering = अभ्यास कोच में AI नहीं है।
connect-ai = AI कोच जोड़ें
connect-use = इस्तेमाल करें
connect-local = इस कंप्यूटर पर चल रहा सर्वर
connect-local-hint = Ollama, llama.cpp या LM Studio। आपका लिखा सिर्फ़ उसी प्रोग्राम को जाता है।
connect-search = खोजें
local-searching = खोज जारी है…
local-none = कोई मॉडल नहीं मिला। सर्वर को किसी मॉडल के साथ चलाएँ और उसे इस पेज के अनुरोध लेने दें (CORS)।
local-blocked = Chrome और Edge में इस साइट की अनुमतियों में लोकल नेटवर्क का ऐक्सेस भी दें। Safari ऐसे अनुरोध रोकता है, इसलिए दूसरा ब्राउज़र इस्तेमाल करें।
connect-key = API कुंजी से
connect-key-hint = हर जवाब का शुल्क लग सकता है। यह टैब बंद होते ही कुंजी भुला दी जाती है।
connect-provider = सेवा
connect-submit = जोड़ें
connect-other = सेटिंग में कोई और सर्वर या मॉडल सेट करें
text-goes-to = आपकी बातचीत, मैप और ड्राफ़्ट { $service } को जाते हैं।
server-presets = प्रीसेट
server-address = पता
server-model = मॉडल
server-key = API कुंजी
server-key-hint = वैकल्पिक। यह टैब बंद होने पर मिट जाती है
server-transport = API का प्रकार
server-context = कॉन्टेक्स्ट (टोकन)
server-effort = तर्क का स्तर
server-effort-automatic = अपने आप
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (ज़्यादातर सर्वर)
flaw-address = पता http:// या https:// से शुरू होना चाहिए और उसमें स्पेस, पासवर्ड या क्वेरी नहीं होनी चाहिए।
flaw-model = मॉडल का नाम लिखें।
flaw-model-listed = सर्वर मिल गया। अब उसका कोई मॉडल चुनें, जैसे { $model }।
flaw-context = कॉन्टेक्स्ट { $least } से { $most } टोकन के बीच होना चाहिए।
ollama-context-hint = जो टेक्स्ट कॉन्टेक्स्ट में नहीं समाता, Ollama उसे बिना बताए छोड़ देता है। उसका कॉन्टेक्स्ट 8192 या ज़्यादा रखें।
ollama-context-small = Ollama इस मॉडल को सिर्फ़ { $tokens } टोकन देता है, जिससे आपका कुछ टेक्स्ट छूट जाएगा। उसकी सेटिंग में या OLLAMA_CONTEXT_LENGTH से कॉन्टेक्स्ट 8192 या ज़्यादा करें और फिर कोशिश करें।
trial = कनेक्शन जाँचें
trial-message = नमस्ते। मुझे अपने निबंध के बारे में सोचना है।
trial-running = मॉडल से पूछा जा रहा है। इस कंप्यूटर के मॉडल को एक मिनट लग सकता है…
trial-browser = मॉडल से पूछा जा रहा है। ब्राउज़र को पहले उसे डाउनलोड करना पड़ा तो कई मिनट लग सकते हैं; तब तक आप यह डायलॉग बंद कर सकते हैं…
trial-passed = सब ठीक है: मॉडल ने जवाब दिया।
trial-empty = सर्वर ने जवाब दिया, पर मॉडल ने कोई टेक्स्ट नहीं लौटाया। कोई और मॉडल या दूसरे प्रकार का API आज़माएँ।
trial-no-effort = उसने तर्क का स्तर स्वीकार नहीं किया, इसलिए वह नहीं भेजा जाता।
trial-context-lowered = कॉन्टेक्स्ट अब सर्वर की तरह { $tokens } टोकन है।

notice-signed-out = कोच से बात करने के लिए साइन इन करें। आपका काम और संदेश सुरक्षित हैं।
notice-launch-again = आपका लॉन्च खत्म हो गया है, इसलिए अध्ययन का लॉग रुक गया है। Writing Tools से Mindmap फिर खोलें। आपका काम सुरक्षित है।
notice-barred = इस खाते को AI इस्तेमाल करने की अनुमति नहीं है, इसलिए भेजना बंद है। आप अब भी स्वीकार, अस्वीकार, बदलाव और एक्सपोर्ट कर सकते हैं।
change-account = दूसरा खाता इस्तेमाल करने के लिए उसे Writing Tools के पेज पर बदलें, फिर सेटिंग में डिसकनेक्ट करके दोबारा साइन इन करें।
notice-unset = सेटिंग में अपने मॉडल का सेटअप पूरा करें, या वहीं अभ्यास कोच चुनें। { $problem }
allowance-resets = यह { $time } पर रीसेट होगा।
allowance-nearing = AI कोटे का 80% या ज़्यादा इस्तेमाल हो चुका है। { $resets }
allowance-fallback = AI कोटा खत्म हो गया है, इसलिए एक छोटा मॉडल जवाब दे रहा है। { $resets }
allowance-substituted = AI कोटा खत्म हो गया है, इसलिए छोटा मॉडल { $model } जवाब दे रहा है। { $resets }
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
failure-busy-for = AI सेवा व्यस्त है और रुकने को कह रही है। { $seconds } सेकंड बाद फिर कोशिश करें।
failure-server = AI सेवा में गड़बड़ी हुई। थोड़ी देर में फिर कोशिश करें।
failure-rejected = AI सेवा ने अनुरोध लेने से मना कर दिया।
failure-cut = जवाब पूरा होने से पहले कट गया।
failure-incomplete = जवाब पूरा होने से पहले जगह खत्म हो गई।
failure-in-branch = “{ $name }” में जवाब नहीं आया। { $reason }
failure-filtered = AI सेवा के कॉन्टेंट फ़िल्टर ने जवाब रोक दिया। अपनी बात दूसरे ढंग से कहकर देखें।
failure-unreadable = मॉडल का जवाब ऐसे रूप में नहीं था जिसे Mindmap पढ़ सके।
failure-web-page = { $address } ने मॉडल के जवाब की जगह वेब पेज लौटाया। पता जाँचें, जो आम तौर पर /v1 पर खत्म होता है, और देखें कि यह नेटवर्क लॉग इन तो नहीं माँग रहा।
failure-own-unreachable = { $address } से कोई जवाब नहीं मिला। जाँचें कि सर्वर चल रहा है और इस पेज के अनुरोधों की अनुमति देता है (CORS)।
failure-own-key = सर्वर ने API कुंजी नहीं मानी, या उसे कुंजी चाहिए। इसे सेटिंग में डालें; कुंजी टैब बंद होने तक ही रहती है।
failure-own-credit = आपकी API कुंजी वाले खाते में क्रेडिट नहीं है।
failure-own-not-found = { $address } पर “{ $model }” मॉडल या इस प्रकार का API नहीं है। सेटिंग में दोनों जाँचें, और देखें कि पते के अंत में /v1 हो।
failure-own-too-long = अनुरोध इस मॉडल के लिए बहुत लंबा था। सेटिंग में कॉन्टेक्स्ट घटाएँ, या सर्वर को बड़े कॉन्टेक्स्ट के साथ चलाएँ।
failure-browser-unavailable = यह ब्राउज़र अपना मॉडल नहीं चला सका। मेमोरी या डिस्क में जगह कम हो सकती है, या डाउनलोड नहीं हुआ। सेटिंग में कोई और कोच चुनें।
failure-browser-too-long = ब्राउज़र के मॉडल के लिए यह टेक्स्ट बहुत ज़्यादा है। सेटिंग में कोई और कोच चुनें।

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
