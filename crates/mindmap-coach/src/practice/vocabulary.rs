//! The words that the practice coach knows. Each list covers the interface's languages, in the
//! order English, Spanish, French, German, Portuguese, Hindi, Arabic, Chinese, Japanese.

use super::phrases::Phrases;

/// They join two clauses wherever they stand between them.
pub(super) const JOINERS: Phrases = Phrases(
    "which means|which is why|that is why|that's why|even though|so that|because|although|whereas|\
    leads to|which leads to|led to|which led to|which causes|\
    unless|but|therefore|however|por eso|así que|sin embargo|porque|ya que|puesto que|\
    pero|aunque|parce que|puisque|c'est pourquoi|mais|weil|obwohl|sondern|deshalb|deswegen|\
    portanto|por isso|já que|क्योंकि|इसलिए|लेकिन|لأن|لذلك|لكن|ولكن|因为|因為|所以|但是|可是|因此|\
    なぜなら|しかし|perché|omdat|maar|потому что|поэтому|но|하지만|왜냐하면",
);

/// They have other uses, and join clauses only after punctuation.
pub(super) const JOINERS_AFTER_PAUSE: Phrases = Phrases(
    "and so|and yet|so|yet|since|while|though|then|entonces|donc|car|aber|denn|also|mas|但|而|\
    だから|でも|ma|quindi",
);

/// These need no punctuation before one of [`SUBJECTS`].
pub(super) const JOINERS_BEFORE_SUBJECT: Phrases = Phrases("and so|so|since|yet");

pub(super) const SUBJECTS: Phrases =
    Phrases("i|i'm|we|we're|you|he|she|it|it's|they|they're|there|people|nobody|everyone");

/// They open a list of instances of what went before.
pub(super) const LIST_OPENERS: Phrases = Phrases(
    "such as|including|namely|tales como|incluyendo|tels que|telles que|notamment|nämlich|\
    tais como|incluindo",
);

/// One of them after such a list shows that the sentence goes on.
pub(super) const AUXILIARIES: Phrases =
    Phrases("is|are|was|were|has|have|had|can|will|should|would|do|don't");

pub(super) const BECAUSE: Phrases =
    Phrases("because|porque|ya que|parce que|weil|denn|pois|क्योंकि|لأن|因为|なぜなら");

pub(super) const BUT: Phrases = Phrases(
    "but|however|pero|sin embargo|mais|aber|doch|mas|porém|लेकिन|मगर|لكن|ولكن|但是|但|可是|しかし|でも",
);

/// They stand before the last item of a list.
pub(super) const AND: Phrases = Phrases("and|or|y|et|und|e|और|和|и");

/// A speaker may start a new thought at them.
pub(super) const NEW_THOUGHT: Phrases =
    Phrases("and|also|so|then|anyway|i think|i guess|i mean|y|et|und|e|और|而且|然后|и");

/// They open a clause and add nothing to a card.
pub(super) const OPENERS: Phrases = Phrases(
    "and|or|okay so|ok so|okay|ok|um|umm|uh|hmm|anyway|e.g.|i.e.|for example|for instance|y|\
    por ejemplo|et|par exemple|und|e|por exemplo|而且|例如|比如说|比如|例えば|たとえば|и",
);

/// The writer says with them that this is their point.
pub(super) const EMPHASIS: Phrases = Phrases(
    "main thing|main point|main reason|my point|the point is|my argument|my thesis|my claim|\
    i keep thinking|i keep coming back to|what bothers me|i care about|\
    want to say|want to argue|trying to say|i believe|most important|what matters|\
    lo más importante|quiero decir|mi tesis|le plus important|veux dire|ma thèse|am wichtigsten|\
    das wichtigste|meine these|mais importante|quero dizer|minha tese|सबसे ज़रूरी|الأهم|最重要|\
    我想说|我的观点|一番大切|言いたい",
);

/// Greetings, sounds and asides. Before a comma they are left off a card.
pub(super) const INTERJECTIONS: Phrases = Phrases(
    "hi|hello|hey|hi there|hello there|good morning|well|so|like|oh|ah|hm|hmm|hmmm|um|uh|ugh|lol|\
    haha|yes|yeah|yep|no|nope|nah|ok|okay|sure|right|alright|fine|good|great|cool|thanks|thank you|\
    thanks a lot|thank you so much|sorry|wait|actually|honestly|really|tbh|i guess|i think|i mean|\
    you know|maybe|probably|or something|whatever|good question|good point|let me think|\
    let's see|sounds good|looks good|makes sense|that makes sense|that helps|got it|\
    hola|buenos días|bueno|pues|sí|vale|gracias|muchas gracias|la verdad|buena pregunta|a ver|supongo|\
    bonjour|salut|bon|ben|bah|euh|alors|oui|non|d'accord|merci|merci beaucoup|franchement|bonne question|voilà|\
    hallo|guten tag|also|na ja|naja|äh|ähm|ja|nein|nee|gut|danke|vielen dank|ehrlich gesagt|gute frage|\
    olá|oi|bom dia|bom|bem|então|tipo|sim|não|tá|obrigado|obrigada|valeu|na verdade|boa pergunta|\
    नमस्ते|हाँ|हां|जी|नहीं|अच्छा|ठीक है|धन्यवाद|शुक्रिया|हम्म|\
    مرحبا|مرحبًا|السلام عليكم|نعم|لا|حسنا|حسنًا|طيب|شكرا|شكرًا|يعني|بصراحة|والله|\
    你好|嗯|呃|哦|好的|好|是的|对|谢谢|其实|啊|吧|呢|了|\
    こんにちは|はい|いいえ|うーん|えっと|ええと|そうですね|ありがとうございます|ありがとう|です|ね",
);

/// The writer passes on a question with them.
pub(super) const PASSES: Phrases = Phrases(
    "i don't know|i do not know|i don't really know|i really don't know|don't know|i dunno|dunno|\
    idk|i'm not sure|i am not sure|i'm not really sure|not sure|not really|no idea|i have no idea|\
    no clue|i have no clue|i don't think so|i don't have one|i don't have any|i have none|\
    i don't remember|i can't remember|i forgot|not yet|yet|right now|for now|nothing|none|nobody|\
    no one|nothing else|no more|nothing comes to mind|that's all|that is all|that's it|that is it|\
    that's about it|that's everything|that's enough|i'm done|done|skip|skip this|skip it|pass|next|\
    next question|move on|let's move on|go on|never mind|not that|\
    no sé|no se|no lo sé|ni idea|no estoy seguro|no estoy segura|todavía|nada|nada más|ninguna|\
    ninguno|nadie|eso es todo|paso|siguiente|\
    je ne sais pas|je sais pas|je ne sais pas trop|aucune idée|pas vraiment|pas encore|rien|\
    rien d'autre|personne|c'est tout|je passe|\
    ich weiß nicht|ich weiß es nicht|weiß nicht|weiß ich nicht|keine ahnung|nicht wirklich|\
    noch nicht|nichts|niemand|das war's|das ist alles|weiter|\
    não sei|eu não sei|sei lá|não faço ideia|não tenho certeza|ainda|nenhum|nenhuma|ninguém|\
    só isso|só isso mesmo|pular|passo|é isso|\
    पता नहीं|मुझे नहीं पता|मुझे पता नहीं|मालूम नहीं|कुछ नहीं|और कुछ नहीं|कोई नहीं|आगे|बस|बस इतना ही|\
    لا أعرف|لا اعرف|لا أدري|لا أعلم|لست متأكدا|لست متأكدًا|لست متأكدة|لا شيء|لا يوجد|لا أحد|هذا كل شيء|التالي|\
    我不知道|我也不知道|不知道|我不确定|不确定|不清楚|不太清楚|没有|没了|想不到|想不出来|就这些|跳过|\
    わかりません|分かりません|わからない|分からない|よくわかりません|特にありません|ありません|特にない|\
    思いつきません|思いつかない|以上|スキップ",
);

/// A short answer that has one of these and ends in one of [`SOUGHT`] is a pass.
pub(super) const LACKING: Phrases = Phrases(
    "no|not|nothing|none|don't|can't|cannot|couldn't|haven't|need to|have to|ningún|ninguna|nada|\
    pas|aucun|aucune|rien|nicht|nichts|kein|keine|keinen|não|nenhum|नहीं|لا|ليس|没|不|ない|ません",
);

/// What the interview asks for, and the ways of looking for it.
pub(super) const SOUGHT: Phrases = Phrases(
    "one|any|second|third|look it up|numbers|data|datos|chiffres|zahlen|dados|\
    another|other|others|else|example|examples|evidence|source|sources|reason|reasons|\
    idea|know|know of|think of|remember|recall|sure|ejemplo|ejemplos|otra|otro|razón|fuente|\
    recuerdo|acuerdo|exemple|d'exemple|d'autre|raison|d'idée|souviens pas|beispiel|grund|quelle|\
    ein|exemplo|outra|outro|motivo|lembro|उदाहरण नहीं है|कारण नहीं है|याद नहीं|याद नहीं है|\
    याद नहीं आ रहा|مثال|دليل|سبب آخر|أتذكر|例子|证据|理由|别的|其他的|想到|记得|想起来|起来|\
    思い出せません|思いつきません|浮かびません|わかりません|例はありません|理由はありません",
);

/// A writer who has no answer talks with these about answering. This list and the next are English
/// alone.
pub(super) const ANSWERING: Phrases = Phrases(
    "say|tell|think|thought|know|knows|knew|dunno|idk|sure|idea|ideas|clue|answer|question|remember|\
    recall|mind|head|blank|blanking|guess|unsure|certain|stuck|stumped|skip|pass|later|example|\
    examples|evidence|reason|reasons|proof|check|look|find|found|\
    beats|tough|tricky|enough|else|anything|nothing|nothing's|none|understand|mean|meant|ask|asking|\
    said|told|covered|next|sorry|figure",
);

/// They name nothing.
pub(super) const SMALL_WORDS: Phrases = Phrases(
    "i|i'm|i'd|i'll|i've|me|my|we|let's|you|your|it|it's|its|that|that's|this|there|there's|those|\
    a|an|the|one|ones|any|some|something|more|other|another|much|many|all|what|what's|how|who|why|\
    is|am|are|was|be|been|do|does|did|don't|doesn't|didn't|have|has|had|haven't|got|get|can|can't|\
    cannot|could|couldn't|would|wouldn't|will|should|might|may|need|want|gonna|to|of|off|on|in|\
    into|at|for|about|with|up|out|back|by|from|here|as|and|or|but|so|not|no|never|yet|now|still|\
    just|really|very|too|quite|pretty|even|already|again|right|top|hard|difficult|good|real|\
    specific|exactly|totally|honestly|maybe|probably|moment|today|first|come|comes|coming|came|\
    go|going|move|leave|give|put|done|let|wish|before|same|nope|well|hmm|um|uh|uhh|umm|ugh|ok|okay|oh|yeah|lol|tbh|\
    rather|hoping|you'd|hand|mine|part|working",
);

/// They may follow a pass.
pub(super) const FOR_NOW: Phrases = Phrases(
    "yet|right now|for now|at the moment|for that|for this|though|really|todavía|aún|ahora|\
    pour l'instant|encore|agora|ainda|الآن|了",
);

/// The writer takes a side with them.
pub(super) const STANCE: Phrases = Phrases(
    "i think|i believe|in my opinion|should|must|ought to|creo que|pienso que|debería|deberían|\
    je pense|je crois|devrait|devraient|ich finde|ich denke|sollte|sollten|acho que|deveria|\
    deveriam|चाहिए|أعتقد|يجب|认为|觉得|应该|べき|と思",
);

/// A sentence that opens with one of these and names one of [`COMMAND_OBJECTS`] is a request.
pub(super) const COMMANDS: Phrases = Phrases(
    "put|add|make|write|word|reword|phrase|fix|edit|move|turn|use|take|find|get|create|split|group|\
    link|connect|organize|organise|sort|read|check|finish|improve|pon|haz|crea|mueve|fais|crée|\
    déplace|mach|erstelle|setze|faça|crie|põe",
);

pub(super) const COMMAND_OBJECTS: Phrases = Phrases(
    "map|card|cards|draft|outline|essay|intro|introduction|conclusion|paragraph|thesis|for me|mapa|\
    tarjeta|borrador|ensayo|carte|fiche|brouillon|karte|entwurf|cartão|rascunho",
);

/// They open a request.
pub(super) const REQUEST_STARTS: Phrases = Phrases(
    "please|pls|plz|can you|can u|could you|would you|will you|do you|are you|i want you to|\
    i need you to|help me|give me|tell me|show me|ask me|write my|write me|write it|write the|\
    write a|write an|write this|just write|just tell me|rewrite|fix my|fix this|make it|\
    make a card|make this|make that|make these|put this|put that|put it|put these|add this|\
    add that|add it|add a card|delete this|delete that|remove this|remove that|summarize|\
    summarise|explain|what should i|what do you|how do i|how should i|por favor|puedes|podrías|\
    ayúdame|escríbeme|escribe mi|escribe un|escribe una|escribe el|escribe la|pon esto|pon eso|\
    ponlo|añade|dime|dame|peux-tu|pouvez-vous|tu peux|aide-moi|aidez-moi|écris|écris-moi|\
    écrivez|mets|mettez|ajoute|ajoutez|dis-moi|donne-moi|bitte|kannst du|könntest du|\
    können sie|hilf mir|schreib|schreibe|setz das|füge|sag mir|gib mir|você pode|me ajuda|\
    me ajude|escreva|coloque|coloca isso|adicione|me diga|कृपया|क्या आप|क्या तुम|मेरी मदद|\
    من فضلك|هل يمكنك|هل تستطيع|ساعدني|اكتب|ضع هذا|أضف|أعطني|请你|请把|请帮|请写|请给|帮我|你能|\
    你可以|给我写|把这个|把它",
);

/// They open a remark about the task, which says nothing of its subject.
pub(super) const TASK_TALK: Phrases = Phrases(
    "haven't gotten that far|i can't put it into words|i'm still working on that|let me get back|i'll get back|can i come back|can we come back|i'll come back|same as before|\
    i'd need to ask|i'd have to ask|i'll have to ask|i'm drawing a blank|drawing a blank|i need help|i have to write|i need to write|i'd rather not|i would rather not|can't come up with|i can't come up with|\
    i'm stuck|i am stuck|i don't know what to|\
    i don't know where to start|i don't know how to start|i don't know what else|idk what|\
    i'm not sure what|not sure what|i can't think of|can't think of|i don't have any evidence|\
    i don't have an example|i don't have another|i haven't found|\
    i don't understand the question|i don't get it|i already said|i already told you|\
    no se me ocurre|no sé qué|necesito ayuda|tengo que escribir|je ne sais pas quoi|\
    je ne vois pas d'autre|j'ai besoin d'aide|je dois écrire|mir fällt nichts|mir fällt kein|\
    mir fällt keiner|ich brauche hilfe|não sei o que|não consigo pensar|preciso de ajuda|\
    tenho que escrever|لا أعرف ماذا|我不知道写|我想不出",
);

/// They close a request.
pub(super) const REQUEST_ENDS: Phrases = Phrases(
    "please|pls|plz|por favor|s'il te plaît|s'il vous plaît|stp|svp|bitte|कीजिए|कीजिये|लिखो|लिख दो|\
    लिखिए|डाल दो|बताओ|बताइए|من فضلك|لو سمحت|ください|下さい|お願いします|書いて|教えて",
);

/// What is said after one of them needs the rest of its sentence.
pub(super) const DEPENDENT_STARTS: Phrases = Phrases(
    "which|whose|who|if|when|whenever|unless|although|though|even though|even if|while|whereas|\
    such as|including|especially|of|in|on|at|with|to|for|by|as|than|after|before|si|cuando|aunque|\
    lo cual|quand|lorsque|dont|wenn|obwohl|dass|quando|embora|अगर|जब|إذا|عندما|如果|虽然|もし",
);

/// No thought ends with one of them.
pub(super) const UNFINISHED_ENDS: Phrases = Phrases(
    "the|an|and|or|but|because|my|their|our|is that|such as|el|los|las|una|porque|pero|y|\
    parce que|et|une|und|weil|dass|eine|uma|और|क्योंकि|لأن|因为|但是",
);

/// They end in a full stop that ends no sentence.
pub(super) const ABBREVIATIONS: Phrases =
    Phrases("mr|mrs|ms|dr|prof|st|mt|jr|vs|etc|al|pp|vol|fig|ca|approx|sr|sra|dra|mme|bzw|nr|usw");

/// They frame an answer, and the card is what follows. German has few: what follows "dass" or
/// "weil" does not stand alone.
pub(super) const ANSWER_FRAMES: Phrases = Phrases(
    "so|well|i think|i think that|i believe|i believe that|i feel like|i feel that|i guess|i mean|\
    i'd say|i would say|in my opinion|maybe|probably|basically|honestly|mostly|mainly|because|cause|\
    cuz|it's because|it is because|that's because|i want to argue that|i want to argue|\
    i want to say that|i want to show that|i'm arguing that|i argue that|my claim is|\
    my claim is that|my point is|my point is that|my main point is|my main point is that|\
    my thesis is|my thesis is that|my argument is|my argument is that|my question is|\
    my research question is|my answer is that|i want to know|i want to find out|i learned that|\
    i realized that|i realised that|the reason is that|the reason is because|the reason i say this is because|\
    i also think|i also think that|i want to write about how|i'm looking at|one reason is|one reason is that|\
    the main reason is|the main reason is that|first,|firstly|first of all|\
    creo que|yo creo que|pienso que|opino que|en mi opinión|quizás|tal vez|porque|mi tesis es que|\
    aprendí que|primero|pues|\
    je pense que|je crois que|à mon avis|selon moi|peut-être|parce que|ma thèse est que|\
    j'ai compris que|d'abord|\
    denn|\
    acho que|eu acho que|acredito que|eu acredito que|na minha opinião|talvez|minha tese é que|\
    aprendi que|primeiro|pois|\
    मुझे लगता है कि|मेरा मानना है कि|मेरे विचार से|शायद|क्योंकि|\
    أعتقد أن|اعتقد أن|أظن أن|أرى أن|في رأيي|برأيي|ربما|لأن|\
    我认为|我觉得|我的观点是|我想说的是|可能是|因为|首先|\
    なぜなら|たぶん|まず",
);

/// They look like a frame, but are part of the thought.
pub(super) const NOT_FRAMES: Phrases = Phrases(
    "so many|so much|so few|so little|so far|so long|well water|because of|cause of|cause and|\
    i believe in|i think about|i think of|e coli|e. coli",
);

/// They frame what somebody else would say.
pub(super) const OBJECTION_FRAMES: Phrases = Phrases(
    "some say|some people say|some people think|some people would say|some people might say|\
    some would say|some might say|some might argue|someone might say|someone could say|\
    people say|people would say|people might say|they would say|they'd say|they might say|\
    they'd probably say|they would probably say|\
    they say|critics say|critics argue|you could say|one could argue|algunos dicen que|\
    algunos dirían que|dirían que|certains diront que|certains disent que|on pourrait dire que|\
    alguns dizem que|alguns diriam que|कुछ लोग कहेंगे कि|कुछ लोग कहते हैं कि|قد يقول البعض إن|\
    يقول البعض إن|有人会说|有人认为|有些人认为|有人说",
);

/// They open one more answer to the same question.
pub(super) const ADDITIONS: Phrases = Phrases(
    "also|and also|and because|plus|second,|secondly|third,|thirdly|finally|lastly|another reason is|\
    another reason is that|another thing is|another thing is that|another is that|on top of that|\
    además|también|y también|y porque|otra razón es que|de plus|ensuite|et puis|en plus|et parce que|\
    außerdem|zweitens|und weil|além disso|e também|e porque|outro motivo é que|इसके अलावा|साथ ही|\
    أيضا|أيضًا|كما أن|ولأن|另外|而且|其次|还有|还有就是|また|さらに|それに",
);

/// They open an example.
pub(super) const EXAMPLES: Phrases = Phrases(
    "for example|for instance|e.g.|like when|one time|last year|last week|last month|\
    last semester|according to|a study|one study|studies|research shows|por ejemplo|según|\
    par exemple|zum beispiel|z. b.|laut|por exemplo|उदाहरण के लिए|जैसे|مثلا|مثلًا|على سبيل المثال|\
    例如|比如|例えば|たとえば",
);
