<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>Set {0} to {1}</source>
        <translation>{0} auf {1} setzen</translation>
    </message>
    <message>
        <source>Too few workers for “{0}”.</source>
        <translation>Zu wenige Worker für „{0}“.</translation>
    </message>
    <message>
        <source>That time is the mean of its routes.</source>
        <translation>Diese Zeit ist der Mittelwert seiner Routen.</translation>
    </message>
    <message>
        <source>Turn the queue off</source>
        <translation>Queue ausschalten</translation>
    </message>
    <message>
        <source>A full queue holds requests longer than callers wait.</source>
        <translation>Eine volle Queue hält Anfragen länger, als Clients warten.</translation>
    </message>
    <message>
        <source>A request that a provider never answers tries no other target, and its caller waits the {0} that the SDKs allow.</source>
        <translation>Eine Anfrage, die ein Provider nie beantwortet, geht an kein anderes Ziel, und ihr Client wartet die {0}, die die SDKs zulassen.</translation>
    </message>
    <message>
        <source>Calls have no time limit.</source>
        <translation>Aufrufe haben kein Zeitlimit.</translation>
    </message>
    <message>
        <source>The timeout would cut off calls that get an answer.</source>
        <translation>Der Timeout würde Aufrufe abbrechen, die noch eine Antwort bekämen.</translation>
    </message>
    <message>
        <source>On the routes through “{2}”, the slowest 1% averaged at least {0} to the first byte, and the timeout is {1}. A call that is cut off may still be billed.</source>
        <translation>Auf den Routen über „{2}“ brauchte das langsamste Prozent im Mittel mindestens {0} bis zum ersten Byte, und der Timeout beträgt {1}. Auch ein abgebrochener Aufruf kann abgerechnet werden.</translation>
    </message>
    <message>
        <source>A failed call tries no other target.</source>
        <translation>Nach einem Fehlschlag wird kein anderes Ziel versucht.</translation>
    </message>
    <message>
        <source>No target is tried twice, and no route in the config has more than {0}.</source>
        <translation>Kein Ziel wird zweimal versucht, und keine Route der Konfiguration hat mehr als {0}.</translation>
    </message>
    <message>
        <source>Retries follow without a pause.</source>
        <translation>Retries folgen ohne Pause aufeinander.</translation>
    </message>
    <message>
        <source>Use the default backoff</source>
        <translation>Standard-Backoff nutzen</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message>
        <source>Route {0} has one target, so it is never retried.</source>
        <translation>Die Route {0} hat nur ein Ziel und daher nie Retries.</translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to that route.</source>
        <translation>„Max. Retries“ zählt nur andere Ziele. Geben Sie dieser Route ein zweites Ziel.</translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to {0}.</source>
        <translation>„Max. Retries“ zählt nur andere Ziele. Ergänzen Sie ein zweites Ziel für {0}.</translation>
    </message>
    <message>
        <source>“{0}” ({1})</source>
        <translation>„{0}“ ({1})</translation>
    </message>
    <message>
        <source>“{0}” does not apply to every route.</source>
        <translation>„{0}“ gilt nicht für jede Route.</translation>
    </message>
    <message>
        <source>The policy&apos;s {0} holds for {1} too, until you upgrade.</source>
        <translation>Bis zu einem Upgrade gilt der Wert der Policy ({0}) auch für {1}.</translation>
    </message>
    <message>
        <source>In place of {0}, the config sets a value for {1}.</source>
        <translation>Statt {0} setzt die Konfiguration einen eigenen Wert für {1}.</translation>
    </message>
    <message numerus="yes">
        <source>A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln workers with none to spare.</source>
        <translation>
            <numerusform>Ein Gateway hatte dafür bis zu {0} Aufrufe pro Sekunde zu je {1}. Das erfordert %Ln Worker, ohne Reserve.</numerusform>
            <numerusform>Ein Gateway hatte dafür bis zu {0} Aufrufe pro Sekunde zu je {1}. Das erfordert %Ln Worker, ohne Reserve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %Ln workers, it can make {0} calls a second.</source>
        <translation>
            <numerusform>Mit %Ln Worker schafft es {0} Aufrufe pro Sekunde.</numerusform>
            <numerusform>Mit %Ln Workern schafft es {0} Aufrufe pro Sekunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>A call takes {0} on the routes through “{1}”.</source>
        <translation>Auf den Routen über „{1}“ dauert ein Aufruf {0}.</translation>
    </message>
    <message>
        <source>Suppose that a call takes only {0}.</source>
        <translation>Angenommen, ein Aufruf dauert nur {0}.</translation>
    </message>
    <message numerus="yes">
        <source>Then the last of %Ln requests waits {0}, with {1} served at a time. The SDKs give up after {2}, and the gateway still makes the abandoned calls.</source>
        <translation>
            <numerusform>Dann wartet die letzte von %Ln Anfrage {0} (gleichzeitig bedient: {1}). Die SDKs geben nach {2} auf, und das Gateway führt die aufgegebenen Aufrufe trotzdem aus.</numerusform>
            <numerusform>Dann wartet die letzte von %Ln Anfragen {0} (gleichzeitig bedient: {1}). Die SDKs geben nach {2} auf, und das Gateway führt die aufgegebenen Aufrufe trotzdem aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A call that a provider never answers keeps its worker for good. After %Ln such calls, a gateway sends that provider nothing more.</source>
        <translation>
            <numerusform>Ein Aufruf, den ein Provider nie beantwortet, belegt seinen Worker für immer. Nach %Ln solchen Aufruf sendet ein Gateway diesem Provider nichts mehr.</numerusform>
            <numerusform>Ein Aufruf, den ein Provider nie beantwortet, belegt seinen Worker für immer. Nach %Ln solchen Aufrufen sendet ein Gateway diesem Provider nichts mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In an outage, one request can become %Ln upstream calls.</source>
        <translation>
            <numerusform>Bei einem Ausfall kann aus einer Anfrage %Ln Upstream-Aufruf werden.</numerusform>
            <numerusform>Bei einem Ausfall können aus einer Anfrage %Ln Upstream-Aufrufe werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SDKs send a failed request %Ln times.</source>
        <translation>
            <numerusform>Die SDKs senden eine fehlschlagende Anfrage %Ln-mal.</numerusform>
            <numerusform>Die SDKs senden eine fehlschlagende Anfrage %Ln-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, the gateway makes %Ln attempts on a route with that many targets.</source>
        <translation>
            <numerusform>Jedes Mal macht das Gateway %Ln Versuch, wenn die Route so viele Ziele hat.</numerusform>
            <numerusform>Jedes Mal macht das Gateway %Ln Versuche, wenn die Route so viele Ziele hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Routes here have up to %Ln targets, but moving on to the next takes a retry.</source>
        <translation>
            <numerusform>Die Routen haben hier bis zu %Ln Ziel, doch der Wechsel zum nächsten erfordert einen Retry.</numerusform>
            <numerusform>Die Routen haben hier bis zu %Ln Ziele, doch der Wechsel zum nächsten erfordert einen Retry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the {0} retries can happen.</source>
        <translation>
            <numerusform>Nur %Ln der {0} Retries ist möglich.</numerusform>
            <numerusform>Nur %Ln der {0} Retries sind möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a base of 0 every backoff is 0, so up to %Ln attempts go out back to back, and requests that fail together hit the next target together.</source>
        <translation>
            <numerusform>Bei einer Basis von 0 ist jeder Backoff 0. So geht bis zu %Ln Versuch direkt nacheinander hinaus, und Anfragen, die gleichzeitig scheitern, treffen auch das nächste Ziel gleichzeitig.</numerusform>
            <numerusform>Bei einer Basis von 0 ist jeder Backoff 0. So gehen bis zu %Ln Versuche direkt nacheinander hinaus, und Anfragen, die gleichzeitig scheitern, treffen auch das nächste Ziel gleichzeitig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln routes have one target, so they are never retried.</source>
        <translation>
            <numerusform>%Ln Route hat nur ein Ziel und daher nie Retries.</numerusform>
            <numerusform>%Ln Routen haben nur ein Ziel und daher nie Retries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateways instead of {1}, or turn the queue off, after which nothing limits the calls to a provider.</source>
        <translation>
            <numerusform>Rolter {2} hat nur einen Worker, für {0} Aufrufe pro Sekunde. Aktualisieren Sie Rolter, betreiben Sie %Ln Gateway statt {1} oder schalten Sie die Queue aus. Ohne Queue begrenzt nichts mehr die Aufrufe an einen Provider.</numerusform>
            <numerusform>Rolter {2} hat nur einen Worker, für {0} Aufrufe pro Sekunde. Aktualisieren Sie Rolter, betreiben Sie %Ln Gateways statt {1} oder schalten Sie die Queue aus. Ohne Queue begrenzt nichts mehr die Aufrufe an einen Provider.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a retry left over, Rolter {0} waits up to 30 s, then answers “no target selected” in place of the provider&apos;s error.</source>
        <translation>Bleibt ein Retry übrig, wartet Rolter {0} bis zu 30 s und antwortet dann mit „no target selected“ statt mit dem Fehler des Providers.</translation>
    </message>
    <message>
        <source>Rolter {1} ignores a route&apos;s own “{0}”.</source>
        <translation>Rolter {1} ignoriert den Wert einer Route für „{0}“.</translation>
    </message>
    <message>
        <source>The scenarios name different releases.</source>
        <translation>Die Szenarien nennen verschiedene Releases.</translation>
    </message>
    <message>
        <source>Releases of Rolter queue and retry differently, and neither the deployment nor the scenario says which this is.</source>
        <translation>Die Releases von Rolter behandeln Queue und Retries unterschiedlich, und weder Deployment noch Szenario sagen, welches gilt.</translation>
    </message>
    <message>
        <source>Rolter {0} ignores Workers: while the queue is on, each gateway sends each provider one call at a time.</source>
        <translation>Rolter {0} ignoriert „Worker“: Bei aktiver Queue sendet jedes Gateway jedem Provider nur einen Aufruf gleichzeitig.</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message numerus="yes">
        <source>%Ln gateways</source>
        <translation>
            <numerusform>%Ln Gateway</numerusform>
            <numerusform>%Ln Gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln Worker</numerusform>
            <numerusform>%Ln Worker</numerusform>
        </translation>
    </message>
    <message>
        <source>The least that will do: {0} with this policy, or {1} with {2}.</source>
        <translation>Mindestens nötig: {0} mit dieser Policy, oder {1} und {2}.</translation>
    </message>
    <message>
        <source>The least that will do: {0} with these settings.</source>
        <translation>Mindestens nötig: {0} mit diesen Einstellungen.</translation>
    </message>
    <message>
        <source>No number of gateways will do with this policy, but {0} with {1} will.</source>
        <translation>Mit dieser Policy genügt keine Zahl von Gateways. Es genügen aber {0} und {1}.</translation>
    </message>
    <message>
        <source>More gateways, workers or provider quota would not help.</source>
        <translation>Mehr Gateways, Worker oder Provider-Kontingent würden nicht helfen.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>{0}×</source>
        <translation>{0}×</translation>
    </message>
    <message>
        <source>{0} · {1}/s</source>
        <translation>{0} · {1}/s</translation>
    </message>
    <message>
        <source>None was reached</source>
        <translation>Keine erreicht</translation>
    </message>
    <message>
        <source>Faults or slow calls, not traffic</source>
        <translation>Störungen oder langsame Aufrufe, nicht der Traffic</translation>
    </message>
    <message>
        <source>Workers for “{0}”</source>
        <translation>Worker für „{0}“</translation>
    </message>
    <message>
        <source>The calls that “{0}” takes at once</source>
        <translation>Gleichzeitige Aufrufe bei „{0}“</translation>
    </message>
    <message>
        <source>The rate limit of “{0}”</source>
        <translation>Das Rate-Limit von „{0}“</translation>
    </message>
    <message>
        <source>The token limit of “{0}”</source>
        <translation>Das Token-Limit von „{0}“</translation>
    </message>
    <message>
        <source>“{0}” slows down under load</source>
        <translation>„{0}“ wird unter Last langsamer</translation>
    </message>
    <message>
        <source>The cap of the route “{0}”</source>
        <translation>Das Limit der Route „{0}“</translation>
    </message>
    <message>
        <source>{0} misses the objective however little traffic there is.</source>
        <translation>{0} verfehlt das SLO auch bei noch so wenig Traffic.</translation>
    </message>
    <message>
        <source>{0} holds at least {1} the traffic, or {2} requests a second.</source>
        <translation>{0} trägt mindestens {1} so viel Traffic, also {2} Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>{0} holds up to {1} the traffic, or {2} requests a second.</source>
        <translation>{0} trägt bis zu {1} so viel Traffic, also {2} Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>Holds up to</source>
        <translation>Trägt bis zu</translation>
    </message>
    <message>
        <source>First limit</source>
        <translation>Erste Grenze</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is met.</source>
        <translation>Bei {0} so viel Traffic ist das SLO erfüllt.</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is not shown to be met.</source>
        <translation>Bei {0} so viel Traffic ist nicht belegt, dass das SLO erfüllt ist.</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is missed.</source>
        <translation>Bei {0} so viel Traffic wird das SLO verfehlt.</translation>
    </message>
    <message>
        <source>It needs higher provider limits: {0}.</source>
        <translation>Dazu sind höhere Provider-Limits nötig: {0}.</translation>
    </message>
    <message>
        <source>Quota needed</source>
        <translation>Nötiges Kontingent</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Anfragen pro Minute</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>Tokens pro Minute</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Parallele Aufrufe</translation>
    </message>
    <message>
        <source>Capacity is measured with the scenario&apos;s own faults.</source>
        <translation>Die Kapazität wird mit den Störungen des Szenarios gemessen.</translation>
    </message>
    <message>
        <source>More than {0} requests a second were never measured. A provider may have a limit that the twin has not seen.</source>
        <translation>Mehr als {0} Anfragen pro Sekunde wurden nie gemessen. Ein Provider kann ein Limit haben, das der Zwilling nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Plan for {0} to {1} times the traffic.</source>
        <translation>Planen Sie für das {0}- bis {1}-Fache des Traffics.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests a minute</source>
        <translation>
            <numerusform>%Ln Anfrage pro Minute</numerusform>
            <numerusform>%Ln Anfragen pro Minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens a minute</source>
        <translation>
            <numerusform>%Ln Token pro Minute</numerusform>
            <numerusform>%Ln Tokens pro Minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls at once</source>
        <translation>
            <numerusform>%Ln Aufruf gleichzeitig</numerusform>
            <numerusform>%Ln Aufrufe gleichzeitig</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} from “{1}”</source>
        <translation>{0} bei „{1}“</translation>
    </message>
    <message>
        <source>The quotas are what the agents would ask for if they never had to queue.</source>
        <translation>Die Kontingente entsprechen dem Bedarf der Agenten, wenn sie nie warten müssten.</translation>
    </message>
</context>
<context>
    <name>ChainAdvice</name>
    <message>
        <source>No router lists this middleware.</source>
        <translation>Kein Router verwendet diese Middleware.</translation>
    </message>
    <message>
        <source>The router “{0}” has the same host and path, and gets those requests.</source>
        <translation>Der Router „{0}“ hat denselben Host und Pfad und erhält diese Anfragen.</translation>
    </message>
    <message>
        <source>With attempts: 0 this never retries.</source>
        <translation>Mit attempts: 0 wird nie wiederholt.</translation>
    </message>
    <message>
        <source>POST is retried, so one whose response is lost runs, and is billed, again.</source>
        <translation>POST wird wiederholt. Geht eine Antwort verloren, wird die Anfrage also erneut ausgeführt und abgerechnet.</translation>
    </message>
    <message>
        <source>This never retries a POST without an Idempotency-Key header, which the OpenAI and Anthropic SDKs do not send.</source>
        <translation>Ein POST wird nur mit dem Header Idempotency-Key wiederholt, den die SDKs von OpenAI und Anthropic nicht senden.</translation>
    </message>
    <message>
        <source>initial_interval is above max_interval, so every wait is capped at {0}.</source>
        <translation>initial_interval liegt über max_interval, daher ist jede Wartezeit auf {0} begrenzt.</translation>
    </message>
    <message>
        <source>Retry-After mostly comes with 429, which is not among the retried statuses.</source>
        <translation>Retry-After kommt meist mit 429, doch dieser Status wird hier nicht wiederholt.</translation>
    </message>
    <message>
        <source>This also cuts a response that is still streaming. To bound only the wait for headers, use the service&apos;s timeouts.response_header.</source>
        <translation>Das bricht auch eine Antwort ab, die noch gestreamt wird. Um nur das Warten auf die Header zu begrenzen, verwenden Sie timeouts.response_header des Service.</translation>
    </message>
    <message>
        <source>retry looks only at Idempotency-Key, so {0} does not make a request retryable.</source>
        <translation>retry beachtet nur Idempotency-Key, daher macht {0} eine Anfrage nicht wiederholbar.</translation>
    </message>
    <message>
        <source>With no servers, every request gets 503.</source>
        <translation>Ohne Server erhält jede Anfrage 503.</translation>
    </message>
    <message>
        <source>The caller&apos;s Host header is passed on, which hosted APIs refuse. Set pass_host_header: false for them.</source>
        <translation>Der Host-Header des Clients wird weitergegeben, was gehostete APIs ablehnen. Setzen Sie für diese pass_host_header: false.</translation>
    </message>
    <message>
        <source>Without a path this router matches nothing.</source>
        <translation>Ohne Pfad passt dieser Router auf keine Anfrage.</translation>
    </message>
    <message>
        <source>The chain has no service, so every request gets an empty 204.</source>
        <translation>Die Kette hat keinen Service, daher erhält jede Anfrage eine leere Antwort mit 204.</translation>
    </message>
    <message>
        <source>A service ends the chain: the middlewares listed after it never run.</source>
        <translation>Ein Service beendet die Kette: Die Middlewares dahinter laufen nie.</translation>
    </message>
    <message>
        <source>The breaker is inside the retry, so it counts every attempt, and an open breaker does not fail fast if its status is retried.</source>
        <translation>Der Breaker liegt innerhalb von retry und zählt daher jeden Versuch. Wird sein Status wiederholt, lehnt auch ein offener Breaker nicht sofort ab.</translation>
    </message>
    <message>
        <source>idempotency is outside the retry, so a keyed request whose response is lost reaches the upstream again. List it after the retry.</source>
        <translation>idempotency liegt außerhalb von retry. Eine Anfrage mit Key, deren Antwort verloren geht, erreicht den Upstream daher erneut. Führen Sie idempotency nach retry auf.</translation>
    </message>
    <message>
        <source>No timeout bounds each attempt, so an upstream that hangs is never retried.</source>
        <translation>Kein Timeout begrenzt den einzelnen Versuch, daher gibt es bei einem hängenden Upstream nie einen Retry.</translation>
    </message>
    <message>
        <source>The timeout expires before the first backoff ends, so nothing is ever retried.</source>
        <translation>Der Timeout läuft vor dem Ende des ersten Backoffs ab, daher wird nie wiederholt.</translation>
    </message>
    <message numerus="yes">
        <source>Nested retries multiply: up to %Ln upstream calls for one request.</source>
        <translation>
            <numerusform>Verschachtelte Retries multiplizieren sich: bis zu %Ln Upstream-Aufruf für eine Anfrage.</numerusform>
            <numerusform>Verschachtelte Retries multiplizieren sich: bis zu %Ln Upstream-Aufrufe für eine Anfrage.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainConfig</name>
    <message>
        <source>“{0}” is not declared. Did you mean “{1}”?</source>
        <translation>„{0}“ ist nicht deklariert. Meinten Sie „{1}“?</translation>
    </message>
    <message>
        <source>“{0}” is not declared.</source>
        <translation>„{0}“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>Listens on loopback, unless --listen names another host.</source>
        <translation>Lauscht auf Loopback, sofern --listen keinen anderen Host nennt.</translation>
    </message>
    <message>
        <source>A host is a name or *.name, without scheme or port.</source>
        <translation>Ein Host ist ein Name oder *.name, ohne Schema und Port.</translation>
    </message>
    <message>
        <source>Another entrypoint has this address.</source>
        <translation>Ein anderer Entrypoint hat bereits diese Adresse.</translation>
    </message>
    <message>
        <source>At least one router is required.</source>
        <translation>Mindestens ein Router ist erforderlich.</translation>
    </message>
    <message>
        <source>“{0}” is not an HTTP method.</source>
        <translation>„{0}“ ist keine HTTP-Methode.</translation>
    </message>
    <message>
        <source>“{0}” is not a status from 100 to 599, or a range such as 500-599.</source>
        <translation>„{0}“ ist weder ein Status von 100 bis 599 noch ein Bereich wie 500-599.</translation>
    </message>
    <message>
        <source>The range {0} runs backwards.</source>
        <translation>Im Bereich {0} sind Anfang und Ende vertauscht.</translation>
    </message>
    <message>
        <source>A path starts with a slash.</source>
        <translation>Ein Pfad beginnt mit einem Schrägstrich.</translation>
    </message>
    <message>
        <source>A timeout needs a duration or rules.</source>
        <translation>Ein Timeout braucht duration oder rules.</translation>
    </message>
    <message>
        <source>A path starts with a slash, and has no spaces.</source>
        <translation>Ein Pfad beginnt mit einem Schrägstrich und enthält keine Leerzeichen.</translation>
    </message>
    <message>
        <source>Nothing follows. Write “{0}: {{}}” for the defaults.</source>
        <translation>Hier folgt nichts. Schreiben Sie „{0}: {{}}“ für die Standardwerte.</translation>
    </message>
    <message>
        <source>A path can have only one *.</source>
        <translation>Ein Pfad darf nur ein * enthalten.</translation>
    </message>
    <message>
        <source>A * or {name} must be a whole segment, as in /api/* or /v1/{id}.</source>
        <translation>Ein * oder {name} muss ein ganzes Segment sein, wie in /api/* oder /v1/{id}.</translation>
    </message>
    <message>
        <source>A {name...} must be the last segment.</source>
        <translation>Ein {name...} muss das letzte Segment sein.</translation>
    </message>
    <message numerus="yes">
        <source>A chain can have %Ln middlewares at most.</source>
        <translation>
            <numerusform>Eine Kette darf höchstens %Ln Middleware haben.</numerusform>
            <numerusform>Eine Kette darf höchstens %Ln Middlewares haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A service can have %Ln servers at most.</source>
        <translation>
            <numerusform>Ein Service darf höchstens %Ln Server haben.</numerusform>
            <numerusform>Ein Service darf höchstens %Ln Server haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A path starts with a slash, and has up to %Ln bytes.</source>
        <translation>
            <numerusform>Ein Pfad beginnt mit einem Schrägstrich und ist höchstens %Ln Byte lang.</numerusform>
            <numerusform>Ein Pfad beginnt mit einem Schrägstrich und ist höchstens %Ln Byte lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} It is left out.</source>
        <translation>{0} Sie wird weggelassen.</translation>
    </message>
    <message>
        <source>“{0}” is none of: credentials, ip, realip, path, host, method, header:NAME, query:NAME, cookie:NAME.</source>
        <translation>„{0}“ ist keines von: credentials, ip, realip, path, host, method, header:NAME, query:NAME, cookie:NAME.</translation>
    </message>
    <message>
        <source>Spillway lacks this Turna middleware.</source>
        <translation>Diese Turna-Middleware gibt es in Spillway nicht.</translation>
    </message>
    <message>
        <source>A middleware has exactly one type, such as retry or service.</source>
        <translation>Eine Middleware hat genau einen Typ, etwa retry oder service.</translation>
    </message>
    <message>
        <source>The gateway sets this header itself, so the entry is ignored.</source>
        <translation>Das Gateway setzt diesen Header selbst, daher wird der Eintrag ignoriert.</translation>
    </message>
    <message>
        <source>Percent-encode spaces, ?, # and letters outside ASCII.</source>
        <translation>Schreiben Sie Leerzeichen, ?, # und Zeichen außerhalb von ASCII in Prozentkodierung.</translation>
    </message>
    <message>
        <source>Spillway lacks this Turna setting.</source>
        <translation>Diese Turna-Einstellung gibt es in Spillway nicht.</translation>
    </message>
    <message>
        <source>This chain is written in {0}. Choose another ending than {1}.</source>
        <translation>Diese Kette ist in {0} geschrieben. Wählen Sie eine andere Endung als {1}.</translation>
    </message>
</context>
<context>
    <name>ChainDocument</name>
    <message>
        <source>The settings of “{0}” cannot be written to the file.</source>
        <translation>Die Einstellungen von „{0}“ lassen sich nicht in die Datei schreiben.</translation>
    </message>
    <message>
        <source>Line {0} is shared with other places through a YAML anchor. Change it in the text.</source>
        <translation>Zeile {0} wird über einen YAML-Anker auch an anderen Stellen verwendet. Ändern Sie sie im Text.</translation>
    </message>
    <message>
        <source>The file is written in a way that cannot be edited in place at line {0}. Change it in the text.</source>
        <translation>Die Datei ist so geschrieben, dass sich Zeile {0} nicht direkt bearbeiten lässt. Ändern Sie sie im Text.</translation>
    </message>
</context>
<context>
    <name>ChainFields</name>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>After the first try. 0 turns it off</source>
        <translation>Nach dem ersten. 0 schaltet ab</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>Erste Wartezeit</translation>
    </message>
    <message>
        <source>Doubles each time</source>
        <translation>Verdoppelt sich jedes Mal</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>No wait is longer</source>
        <translation>Keine dauert länger</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Statuscodes</translation>
    </message>
    <message>
        <source>And any try that gets no answer</source>
        <translation>Und jeder Versuch ohne Antwort</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>And any with an Idempotency-Key</source>
        <translation>Und alle mit Idempotency-Key</translation>
    </message>
    <message>
        <source>Obey Retry-After</source>
        <translation>Retry-After befolgen</translation>
    </message>
    <message>
        <source>Up to the longest wait</source>
        <translation>Bis zur längsten Wartezeit</translation>
    </message>
    <message>
        <source>Largest body kept</source>
        <translation>Max. gepufferter Body</translation>
    </message>
    <message>
        <source>Larger ones are sent once</source>
        <translation>Größere gehen nur einmal hinaus</translation>
    </message>
    <message>
        <source>Attempt header</source>
        <translation>Versuchs-Header</translation>
    </message>
    <message>
        <source>Such as X-Retry-Attempt</source>
        <translation>Etwa X-Retry-Attempt</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Up to the end of the response</source>
        <translation>Bis zum Ende der Antwort</translation>
    </message>
    <message>
        <source>Deadlines by path</source>
        <translation>Fristen je Pfad</translation>
    </message>
    <message>
        <source>One on each line, such as /events 0s. 0s means none</source>
        <translation>Eine pro Zeile, etwa /events 0s. 0s heißt keine</translation>
    </message>
    <message>
        <source>Failure ratio</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>It opens at this share, up to 1</source>
        <translation>Öffnet ab diesem Anteil, bis 1</translation>
    </message>
    <message>
        <source>Fewest results</source>
        <translation>Min. Ergebnisse</translation>
    </message>
    <message>
        <source>With fewer it stays closed</source>
        <translation>Darunter bleibt er geschlossen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>Older results do not count</source>
        <translation>Ältere Ergebnisse zählen nicht</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Offen für</translation>
    </message>
    <message>
        <source>Then it lets probes through</source>
        <translation>Danach lässt er Proben durch</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>It closes when all succeed</source>
        <translation>Schließt, wenn alle gelingen</translation>
    </message>
    <message>
        <source>Too slow after</source>
        <translation>Zu langsam ab</translation>
    </message>
    <message>
        <source>A slower request is a failure</source>
        <translation>Langsamere gelten als Fehler</translation>
    </message>
    <message>
        <source>Failing statuses</source>
        <translation>Fehler-Statuscodes</translation>
    </message>
    <message>
        <source>And any call that gets no answer</source>
        <translation>Und jeder Aufruf ohne Antwort</translation>
    </message>
    <message>
        <source>Status when open</source>
        <translation>Status, wenn offen</translation>
    </message>
    <message>
        <source>What a rejected request gets</source>
        <translation>Für abgelehnte Anfragen</translation>
    </message>
    <message>
        <source>Key header</source>
        <translation>Key-Header</translation>
    </message>
    <message>
        <source>Holds the caller&apos;s key</source>
        <translation>Enthält den Key des Clients</translation>
    </message>
    <message>
        <source>Require a key</source>
        <translation>Key verlangen</translation>
    </message>
    <message>
        <source>A request without one gets 400</source>
        <translation>Anfragen ohne Key erhalten 400</translation>
    </message>
    <message>
        <source>Replay header</source>
        <translation>Replay-Header</translation>
    </message>
    <message>
        <source>Marks a replay. A dash means none</source>
        <translation>Markiert ein Replay. Ein Strich heißt keiner</translation>
    </message>
    <message>
        <source>Others pass untouched</source>
        <translation>Andere passieren unverändert</translation>
    </message>
    <message>
        <source>Stored statuses</source>
        <translation>Gespeicherte Statuscodes</translation>
    </message>
    <message>
        <source>Any other frees the key</source>
        <translation>Jeder andere gibt den Key frei</translation>
    </message>
    <message>
        <source>Keep responses for</source>
        <translation>Antworten behalten für</translation>
    </message>
    <message>
        <source>From when they are stored</source>
        <translation>Ab dem Speichern</translation>
    </message>
    <message>
        <source>Keep a lock for</source>
        <translation>Sperre halten für</translation>
    </message>
    <message>
        <source>After a call with an unknown outcome</source>
        <translation>Nach einem Aufruf mit unbekanntem Ausgang</translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation>Max. Body</translation>
    </message>
    <message>
        <source>A larger keyed request gets 413</source>
        <translation>Größere Anfragen mit Key erhalten 413</translation>
    </message>
    <message>
        <source>Tell callers apart by</source>
        <translation>Clients unterscheiden nach</translation>
    </message>
    <message>
        <source>Such as credentials, ip, header:NAME</source>
        <translation>Etwa credentials, ip, header:NAME</translation>
    </message>
    <message>
        <source>Trusted proxies</source>
        <translation>Vertraute Proxys</translation>
    </message>
    <message>
        <source>Such as 10.0.0.0/8</source>
        <translation>Etwa 10.0.0.0/8</translation>
    </message>
    <message>
        <source>Size of the store</source>
        <translation>Größe des Speichers</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>Im Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>A URL on each line, and after it any weight</source>
        <translation>Eine URL pro Zeile, dahinter optional ein Gewicht</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>How a server is picked</source>
        <translation>Wahl des Servers</translation>
    </message>
    <message>
        <source>Pass the Host header</source>
        <translation>Host-Header weitergeben</translation>
    </message>
    <message>
        <source>Hosted APIs need it off</source>
        <translation>Für gehostete APIs ausschalten</translation>
    </message>
    <message>
        <source>Wait for headers</source>
        <translation>Auf Header warten</translation>
    </message>
    <message>
        <source>Then the call ends in 502</source>
        <translation>Danach endet der Aufruf mit 502</translation>
    </message>
    <message>
        <source>Wait for a connection</source>
        <translation>Auf Verbindung warten</translation>
    </message>
    <message>
        <source>Wait for TLS</source>
        <translation>Auf TLS warten</translation>
    </message>
    <message>
        <source>Only for https servers</source>
        <translation>Nur für https-Server</translation>
    </message>
    <message>
        <source>Keep idle for</source>
        <translation>Offen halten für</translation>
    </message>
    <message>
        <source>A connection, for the next call</source>
        <translation>Eine Verbindung, für den nächsten Aufruf</translation>
    </message>
    <message>
        <source>Failures to eject</source>
        <translation>Fehler bis Ausschluss</translation>
    </message>
    <message>
        <source>Take a server out of use</source>
        <translation>Nehmen einen Server aus dem Betrieb</translation>
    </message>
    <message>
        <source>Eject for</source>
        <translation>Ausschließen für</translation>
    </message>
    <message>
        <source>Also the time in which they count</source>
        <translation>Auch die Zeit, in der sie zählen</translation>
    </message>
    <message>
        <source>Ejecting statuses</source>
        <translation>Statuscodes für Ausschluss</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Health-Checks</translation>
    </message>
    <message>
        <source>Turning them off removes their settings</source>
        <translation>Ausschalten entfernt ihre Einstellungen</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>Prüfintervall</translation>
    </message>
    <message>
        <source>Wait for a check</source>
        <translation>Auf Check warten</translation>
    </message>
    <message>
        <source>Method of a check</source>
        <translation>Methode des Checks</translation>
    </message>
    <message>
        <source>Path of a check</source>
        <translation>Pfad des Checks</translation>
    </message>
    <message>
        <source>Host of a check</source>
        <translation>Host des Checks</translation>
    </message>
    <message>
        <source>Passing statuses</source>
        <translation>Gültige Statuscodes</translation>
    </message>
    <message>
        <source>Failures to go down</source>
        <translation>Fehler bis Ausfall</translation>
    </message>
    <message>
        <source>Passes to come up</source>
        <translation>Erfolge bis Rückkehr</translation>
    </message>
    <message>
        <source>Headers of a check</source>
        <translation>Header des Checks</translation>
    </message>
    <message>
        <source>Name: value, one on each line</source>
        <translation>Name: Wert, einer pro Zeile</translation>
    </message>
    <message>
        <source>Further authorities</source>
        <translation>Weitere CAs</translation>
    </message>
    <message>
        <source>A PEM file on each line, for https servers</source>
        <translation>Eine PEM-Datei pro Zeile, für https-Server</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Compared as plain text</source>
        <translation>Wird als reiner Text verglichen</translation>
    </message>
    <message>
        <source>Clean the path</source>
        <translation>Pfad bereinigen</translation>
    </message>
    <message>
        <source>Drops empty, . and .. segments</source>
        <translation>Entfernt leere Segmente, . und ..</translation>
    </message>
    <message>
        <source>Several prefixes instead</source>
        <translation>Stattdessen mehrere Präfixe</translation>
    </message>
    <message>
        <source>One on each line. The first that matches is removed</source>
        <translation>Eines pro Zeile. Das erste passende wird entfernt</translation>
    </message>
    <message>
        <source>Such as /v1</source>
        <translation>Etwa /v1</translation>
    </message>
    <message>
        <source>Set in the request</source>
        <translation>In der Anfrage setzen</translation>
    </message>
    <message>
        <source>Name: value, one on each line. An empty value removes the header</source>
        <translation>Name: Wert, einer pro Zeile. Ein leerer Wert entfernt den Header</translation>
    </message>
    <message>
        <source>Add to the request</source>
        <translation>Zur Anfrage hinzufügen</translation>
    </message>
    <message>
        <source>Set in the response</source>
        <translation>In der Antwort setzen</translation>
    </message>
    <message>
        <source>Add to the response</source>
        <translation>Zur Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Sends a request again when the upstream fails.</source>
        <translation>Sendet eine Anfrage erneut, wenn der Upstream fehlschlägt.</translation>
    </message>
    <message>
        <source>Sets a deadline for everything after it.</source>
        <translation>Setzt eine Frist für alles, was folgt.</translation>
    </message>
    <message>
        <source>Rejects requests at once while too many fail.</source>
        <translation>Lehnt Anfragen sofort ab, solange zu viele fehlschlagen.</translation>
    </message>
    <message>
        <source>Answers a repeated request with the stored response.</source>
        <translation>Beantwortet eine wiederholte Anfrage mit der gespeicherten Antwort.</translation>
    </message>
    <message>
        <source>Sends the request to one of the servers, and ends the chain.</source>
        <translation>Sendet die Anfrage an einen der Server und beendet die Kette.</translation>
    </message>
    <message>
        <source>Removes the start of the path.</source>
        <translation>Entfernt den Anfang des Pfads.</translation>
    </message>
    <message>
        <source>Puts a prefix before the path.</source>
        <translation>Stellt dem Pfad ein Präfix voran.</translation>
    </message>
    <message>
        <source>Sets, adds and removes headers.</source>
        <translation>Setzt, ergänzt und entfernt Header.</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Leave the user name and password out of the address.</source>
        <translation>Lassen Sie Benutzername und Passwort in der Adresse weg.</translation>
    </message>
    <message>
        <source>Enter an address such as https://rolter.example.com or localhost:4001.</source>
        <translation>Geben Sie eine Adresse wie https://rolter.example.com oder localhost:4001 ein.</translation>
    </message>
    <message>
        <source>The address must start with http:// or https://.</source>
        <translation>Die Adresse muss mit http:// oder https:// beginnen.</translation>
    </message>
    <message>
        <source>The token holds a line break or a character that no token has. Copy it again.</source>
        <translation>Das Token enthält einen Zeilenumbruch oder ein unzulässiges Zeichen. Kopieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The history has no version “{0}”.</source>
        <translation>Im Verlauf gibt es keine Version „{0}“.</translation>
    </message>
    <message>
        <source>Several versions start with “{0}”. Give more of the id.</source>
        <translation>Mehrere Versionen beginnen mit „{0}“. Geben Sie mehr Zeichen der ID an.</translation>
    </message>
    <message>
        <source>Give the deployment a name.</source>
        <translation>Geben Sie dem Deployment einen Namen.</translation>
    </message>
    <message>
        <source>A deployment named “{0}” exists already.</source>
        <translation>Ein Deployment namens „{0}“ gibt es bereits.</translation>
    </message>
    <message>
        <source>{0} holds no certificate in PEM or DER form.</source>
        <translation>{0} enthält kein Zertifikat im PEM- oder DER-Format.</translation>
    </message>
    <message>
        <source>{0} holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation>{0} enthält keinen privaten RSA- oder EC-Schlüssel im PEM-Format ohne Passphrase.</translation>
    </message>
    <message>
        <source>A control plane&apos;s address cannot have a query. Leave out the “?” and what follows it.</source>
        <translation>Die Adresse einer Control Plane darf keine Query haben. Lassen Sie das „?“ und alles danach weg.</translation>
    </message>
    <message>
        <source>A server never sees what follows “#”. Leave it out, or write “#” as %23.</source>
        <translation>Was auf „#“ folgt, erreicht den Server nie. Lassen Sie es weg, oder schreiben Sie „#“ als %23.</translation>
    </message>
    <message>
        <source>This query could hold a secret, and addresses are stored in a plain file. A gateway&apos;s query may only pick a page, as target=, instance= or format= do. Let a proxy add anything else.</source>
        <translation>Diese Query könnte ein Geheimnis enthalten, und Adressen werden unverschlüsselt gespeichert. Die Query eines Gateways darf nur eine Seite auswählen, etwa mit target=, instance= oder format=. Alles andere kann ein Proxy ergänzen.</translation>
    </message>
    <message>
        <source>A Prometheus address cannot have a query. Leave out the “?” and what follows it.</source>
        <translation>Eine Prometheus-Adresse darf keine Query haben. Lassen Sie das „?“ und alles danach weg.</translation>
    </message>
    <message>
        <source>A selector can have up to {0} characters.</source>
        <translation>Ein Selektor darf höchstens {0} Zeichen haben.</translation>
    </message>
    <message>
        <source>Part {0} of the selector is not a label with a value in straight quotes. Write it like this: {1}</source>
        <translation>Teil {0} des Selektors ist kein Label mit einem Wert in geraden Anführungszeichen. Schreiben Sie ihn so: {1}</translation>
    </message>
</context>
<context>
    <name>DiagnosticsList</name>
    <message numerus="yes">
        <source>%Ln more problem(s)</source>
        <translation>
            <numerusform>%Ln weiteres Problem</numerusform>
            <numerusform>%Ln weitere Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The text is larger than {0}.</source>
        <translation>Der Text ist größer als {0}.</translation>
    </message>
    <message>
        <source>A second document starts here. Keep one in each file.</source>
        <translation>Hier beginnt ein zweites Dokument. Pro Datei ist nur eines erlaubt.</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>Der Schlüssel „{0}“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Values are nested more than {0} deep.</source>
        <translation>Werte sind mehr als {0} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>Das ist kein gültiges JSON: {0}.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {0}.</source>
        <translation>Das ist kein gültiges TOML: {0}.</translation>
    </message>
    <message>
        <source>A key must be a plain name.</source>
        <translation>Ein Schlüssel muss ein einfacher Name sein.</translation>
    </message>
    <message>
        <source>“&lt;&lt;” merges up to 8 maps, up to 3 levels deep.</source>
        <translation>„&lt;&lt;“ führt bis zu 8 Maps zusammen, bis zu 3 Ebenen tief.</translation>
    </message>
    <message>
        <source>The text has no-break spaces, as from a web page. Make them plain spaces.</source>
        <translation>Der Text enthält geschützte Leerzeichen, etwa von einer Webseite. Ersetzen Sie sie durch normale.</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, and this line has a tab.</source>
        <translation>YAML wird mit Leerzeichen eingerückt, doch diese Zeile enthält einen Tabulator.</translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}.</source>
        <translation>Das ist kein gültiges YAML: {0}.</translation>
    </message>
    <message>
        <source>Unknown key.</source>
        <translation>Unbekannter Schlüssel.</translation>
    </message>
    <message>
        <source>{0} The nearest known key is “{1}”.</source>
        <translation>{0} Der ähnlichste bekannte Schlüssel ist „{1}“.</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>Ein Wert ist erforderlich.</translation>
    </message>
    <message>
        <source>Expected text.</source>
        <translation>Erwartet wird Text.</translation>
    </message>
    <message>
        <source>Expected true or false, without quotes.</source>
        <translation>Erwartet wird true oder false, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected a whole number, without quotes or a decimal point.</source>
        <translation>Erwartet wird eine ganze Zahl, ohne Anführungszeichen und Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Expected a whole number from {0} to {1}.</source>
        <translation>Erwartet wird eine ganze Zahl von {0} bis {1}.</translation>
    </message>
    <message>
        <source>Expected a number from {0} to {1}, with a point before any decimals.</source>
        <translation>Erwartet wird eine Zahl von {0} bis {1}, mit Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Expected one of: {0}.</source>
        <translation>Erwartet wird einer dieser Werte: {0}.</translation>
    </message>
    <message>
        <source>Expected keys with values.</source>
        <translation>Erwartet werden Schlüssel mit Werten.</translation>
    </message>
    <message numerus="yes">
        <source>The document expands to more than %Ln values or {0}.</source>
        <translation>
            <numerusform>Das Dokument ergibt aufgelöst mehr als %Ln Wert oder {0}.</numerusform>
            <numerusform>Das Dokument ergibt aufgelöst mehr als %Ln Werte oder {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line has more than %Ln dots.</source>
        <translation>
            <numerusform>Eine Zeile enthält mehr als %Ln Punkt.</numerusform>
            <numerusform>Eine Zeile enthält mehr als %Ln Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the ``` lines around the text.</source>
        <translation>Entfernen Sie die ```-Zeilen um den Text.</translation>
    </message>
    <message>
        <source>A plain space must follow the key&apos;s colon.</source>
        <translation>Auf den Doppelpunkt des Schlüssels muss ein normales Leerzeichen folgen.</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>The saved chain</source>
        <translation>Die gespeicherte Kette</translation>
    </message>
    <message>
        <source>The saved policy</source>
        <translation>Die gespeicherte Policy</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>The default policy</source>
        <translation>Die Standard-Policy</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>Der Vorschlag</translation>
    </message>
    <message>
        <source>The scenario has no objective, so 99% of requests must succeed.</source>
        <translation>Das Szenario hat kein SLO, daher müssen 99&#xa0;% der Anfragen gelingen.</translation>
    </message>
    <message>
        <source>Beyond the chain</source>
        <translation>Über die Kette hinaus</translation>
    </message>
    <message>
        <source>Beyond the policy</source>
        <translation>Über die Policy hinaus</translation>
    </message>
    <message numerus="yes">
        <source>{0} passes {1} of %Ln drills.</source>
        <translation>
            <numerusform>{0} besteht {1} von %Ln Übung.</numerusform>
            <numerusform>{0} besteht {1} von %Ln Übungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} passes {1}.</source>
        <translation>{0} besteht {1}.</translation>
    </message>
    <message>
        <source>{0} passes every drill</source>
        <translation>{0} besteht jede Übung</translation>
    </message>
    <message numerus="yes">
        <source>{0} fails {1} of %Ln drills</source>
        <translation>
            <numerusform>{0} scheitert an {1} von %Ln Übung</numerusform>
            <numerusform>{0} scheitert an {1} von %Ln Übungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would pass %Ln more: {0}.</source>
        <translation>
            <numerusform>So würde %Ln weitere bestanden: {0}.</numerusform>
            <numerusform>So würden %Ln weitere bestanden: {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one gateway. Losing it stops everything, so that is not drilled.</source>
        <translation>Es gibt nur ein Gateway. Sein Ausfall stoppt alles und wird daher nicht geübt.</translation>
    </message>
    <message>
        <source>p99 {0}</source>
        <translation>p99 {0}</translation>
    </message>
    <message>
        <source>first token {0}</source>
        <translation>erstes Token {0}</translation>
    </message>
    <message>
        <source>backlog grows</source>
        <translation>Rückstau wächst</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Worst route</source>
        <translation>Schlechteste Route</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} bei {1}</translation>
    </message>
    <message>
        <source>Drills passed</source>
        <translation>Bestandene Übungen</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} von {1}</translation>
    </message>
    <message>
        <source>{0} is down</source>
        <translation>{0} fällt aus</translation>
    </message>
    <message>
        <source>{0} hangs</source>
        <translation>{0} hängt</translation>
    </message>
    <message>
        <source>{0} is five times slower</source>
        <translation>{0} ist fünfmal langsamer</translation>
    </message>
    <message>
        <source>{0} throttles half its calls</source>
        <translation>{0} drosselt jeden zweiten Aufruf</translation>
    </message>
    <message>
        <source>Today&apos;s traffic, sustained</source>
        <translation>Heutiger Traffic, anhaltend</translation>
    </message>
    <message>
        <source>The scenario as it is</source>
        <translation>Das Szenario, wie es ist</translation>
    </message>
    <message>
        <source>Twice the traffic</source>
        <translation>Doppelter Traffic</translation>
    </message>
    <message>
        <source>One gateway is lost</source>
        <translation>Ein Gateway fällt aus</translation>
    </message>
</context>
<context>
    <name>EndingWatch</name>
    <message>
        <source>The last save is still being taken back, and may stay in force.</source>
        <translation>Die letzte Änderung wird noch zurückgenommen und bleibt womöglich in Kraft.</translation>
    </message>
    <message>
        <source>The last save stays in force, and nothing takes it back if it does harm.</source>
        <translation>Die letzte Änderung bleibt in Kraft, und nichts nimmt sie zurück, falls sie schadet.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>This ends the watch. Go on?</source>
        <translation>Das beendet die Beobachtung. Fortfahren?</translation>
    </message>
    <message>
        <source>End the watch</source>
        <translation>Beobachtung beenden</translation>
    </message>
</context>
<context>
    <name>ErrorTitles</name>
    <message>
        <source>The deployment&apos;s settings cannot be used</source>
        <translation>Die Einstellungen des Deployments sind nicht verwendbar</translation>
    </message>
    <message>
        <source>This address is not encrypted</source>
        <translation>Diese Adresse ist unverschlüsselt</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>Der Server ist nicht erreichbar</translation>
    </message>
    <message>
        <source>The proxy did not let the request through</source>
        <translation>Der Proxy hat die Anfrage nicht durchgelassen</translation>
    </message>
    <message>
        <source>No secure connection</source>
        <translation>Keine sichere Verbindung</translation>
    </message>
    <message>
        <source>The server did not answer in time</source>
        <translation>Der Server hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>The address redirects elsewhere</source>
        <translation>Die Adresse leitet um</translation>
    </message>
    <message>
        <source>You are not signed in</source>
        <translation>Sie sind nicht angemeldet</translation>
    </message>
    <message>
        <source>This account has no access</source>
        <translation>Dieses Konto hat keinen Zugriff</translation>
    </message>
    <message>
        <source>Too many attempts</source>
        <translation>Zu viele Versuche</translation>
    </message>
    <message>
        <source>This is a gateway&apos;s address</source>
        <translation>Das ist die Adresse eines Gateways</translation>
    </message>
    <message>
        <source>The control plane has no database</source>
        <translation>Die Control Plane hat keine Datenbank</translation>
    </message>
    <message>
        <source>The control plane&apos;s database is down</source>
        <translation>Die Datenbank der Control Plane ist ausgefallen</translation>
    </message>
    <message>
        <source>This address leads to a web page</source>
        <translation>Diese Adresse führt zu einer Webseite</translation>
    </message>
    <message>
        <source>The answer is not Rolter&apos;s</source>
        <translation>Die Antwort stammt nicht von Rolter</translation>
    </message>
    <message>
        <source>The server lacks this feature</source>
        <translation>Dem Server fehlt diese Funktion</translation>
    </message>
    <message>
        <source>The server refused</source>
        <translation>Der Server hat abgelehnt</translation>
    </message>
    <message>
        <source>The server failed</source>
        <translation>Fehler auf dem Server</translation>
    </message>
    <message>
        <source>The policy has changed again</source>
        <translation>Die Policy wurde erneut geändert</translation>
    </message>
    <message>
        <source>The save did not go through</source>
        <translation>Das Speichern ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The server stored something else</source>
        <translation>Der Server hat etwas anderes gespeichert</translation>
    </message>
    <message>
        <source>The outcome is not known yet</source>
        <translation>Das Ergebnis ist noch unbekannt</translation>
    </message>
    <message>
        <source>The keychain cannot be used</source>
        <translation>Der Schlüsselbund ist nicht nutzbar</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Steady day</source>
        <translation>Ruhiger Tag</translation>
    </message>
    <message>
        <source>Two models on healthy providers, with a gentle rise and a rare 500.</source>
        <translation>Zwei Modelle auf intakten Providern, mit leichtem Anstieg und vereinzelt Status 500.</translation>
    </message>
    <message>
        <source>Traffic spike</source>
        <translation>Lastspitze</translation>
    </message>
    <message>
        <source>Traffic is four times as high for a minute.</source>
        <translation>Der Traffic ist eine Minute lang viermal so hoch.</translation>
    </message>
    <message>
        <source>Provider outage</source>
        <translation>Provider-Ausfall</translation>
    </message>
    <message>
        <source>The primary answers 503 for two minutes, and the slower fallback carries everything.</source>
        <translation>Der primäre Provider antwortet zwei Minuten lang mit 503, und der langsamere Fallback trägt alles.</translation>
    </message>
    <message>
        <source>Slow provider</source>
        <translation>Langsamer Provider</translation>
    </message>
    <message>
        <source>The primary takes thirty times as long for three minutes, without ever failing.</source>
        <translation>Der primäre Provider braucht drei Minuten lang dreißigmal so lange, ohne je einen Fehler zu liefern.</translation>
    </message>
    <message>
        <source>Rate-limited provider</source>
        <translation>Provider am Rate-Limit</translation>
    </message>
    <message>
        <source>Batch work runs past the primary&apos;s tokens a minute, and gets 429 with Retry-After.</source>
        <translation>Batch-Jobs überschreiten die Tokens pro Minute des primären Providers und erhalten 429 mit Retry-After.</translation>
    </message>
    <message>
        <source>Retry storm</source>
        <translation>Retry-Sturm</translation>
    </message>
    <message>
        <source>A self-hosted model is slow for half a minute. Callers give up and retry, and their abandoned requests keep the queue full long after.</source>
        <translation>Ein selbst gehostetes Modell ist eine halbe Minute lang langsam. Clients geben auf und senden erneut, und ihre aufgegebenen Anfragen halten die Queue noch lange voll.</translation>
    </message>
    <message>
        <source>One server hangs</source>
        <translation>Ein Server hängt</translation>
    </message>
    <message>
        <source>Web traffic of GETs, POSTs and keyed POSTs. One of two servers takes requests and answers none for two minutes.</source>
        <translation>Web-Traffic aus GETs, POSTs und POSTs mit Key. Einer von zwei Servern nimmt zwei Minuten lang Anfragen an und beantwortet keine.</translation>
    </message>
    <message>
        <source>Rolling deploy</source>
        <translation>Rolling Deployment</translation>
    </message>
    <message>
        <source>Web traffic of GETs, POSTs and keyed POSTs, while three servers restart in turn.</source>
        <translation>Web-Traffic aus GETs, POSTs und POSTs mit Key, während drei Server nacheinander neu starten.</translation>
    </message>
</context>
<context>
    <name>FileGateway</name>
    <message>
        <source>The new address takes effect at the next start.</source>
        <translation>Die neue Adresse gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>The name must end in .toml, .yaml, .yml or .json.</source>
        <translation>Der Name muss auf .toml, .yaml, .yml oder .json enden.</translation>
    </message>
    <message>
        <source>Restart the gateway to change between model routes and chains.</source>
        <translation>Starten Sie das Gateway neu, um zwischen Modellrouten und Ketten zu wechseln.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file is larger than {0}.</source>
        <translation>Die Datei ist größer als {0}.</translation>
    </message>
    <message>
        <source>Cannot read the file: {0}.</source>
        <translation>Die Datei kann nicht gelesen werden: {0}.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>as documented</source>
        <translation>wie dokumentiert</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Lognormal</translation>
    </message>
    <message>
        <source>OpenAI SDK</source>
        <translation>OpenAI-SDK</translation>
    </message>
    <message>
        <source>Anthropic SDK</source>
        <translation>Anthropic-SDK</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Round Robin</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Answers with a status</source>
        <translation>Antwortet mit Status</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Hängt</translation>
    </message>
    <message>
        <source>Refuses connections</source>
        <translation>Lehnt Verbindungen ab</translation>
    </message>
    <message>
        <source>Stalls connections</source>
        <translation>Hält Verbindungen hin</translation>
    </message>
    <message>
        <source>Resets calls</source>
        <translation>Sendet Resets</translation>
    </message>
    <message>
        <source>Slows down</source>
        <translation>Wird langsamer</translation>
    </message>
    <message>
        <source>Cuts streams</source>
        <translation>Bricht Streams ab</translation>
    </message>
    <message>
        <source>{0}, always</source>
        <translation>{0}, immer</translation>
    </message>
    <message>
        <source>{0}, mean</source>
        <translation>{0}, Mittel</translation>
    </message>
    <message>
        <source>{0}, median</source>
        <translation>{0}, Median</translation>
    </message>
    <message>
        <source>{0}, p99</source>
        <translation>{0}, p99</translation>
    </message>
    <message>
        <source>Caller&apos;s retries</source>
        <translation>Client-Retries</translation>
    </message>
    <message>
        <source>Caller&apos;s timeout</source>
        <translation>Client-Timeout</translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation>Max. Retry-After</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Sends an Idempotency-Key</source>
        <translation>Sendet einen Idempotency-Key</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Verteilt über</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Stufe hinzufügen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Add a burst</source>
        <translation>Burst hinzufügen</translation>
    </message>
    <message>
        <source>Burst %1</source>
        <translation>Burst %1</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Bursts</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies all of the above</source>
        <translation>Multipliziert alles Obige</translation>
    </message>
    <message>
        <source>times</source>
        <translation>-fach</translation>
    </message>
    <message>
        <source>Where the trace has none</source>
        <translation>Wo der Trace keine nennt</translation>
    </message>
    <message>
        <source>Of each request</source>
        <translation>Pro Anfrage</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Eingabe-Tokens</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Tokens</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Their retries multiply the gateway&apos;s.</source>
        <translation>Client-Retries multiplizieren die des Gateways.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>p99 under</source>
        <translation>p99 unter</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>First-token p99</source>
        <translation>p99 erstes Token</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Only Weighted uses the weights.</source>
        <translation>Nur „Gewichtet“ nutzt die Gewichte.</translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation>Max. Retries</translation>
    </message>
    <message>
        <source>The policy&apos;s</source>
        <translation>Wie Policy</translation>
    </message>
    <message>
        <source>In place of the policy&apos;s</source>
        <translation>Abweichend von der Policy</translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation>Antwort-Header</translation>
    </message>
    <message>
        <source>Its own objective</source>
        <translation>Eigenes SLO</translation>
    </message>
    <message>
        <source>The scenario&apos;s</source>
        <translation>Wie im Szenario</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Share of calls</source>
        <translation>Anteil der Aufrufe</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht senden</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Kommt nach</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>How long it takes</source>
        <translation>Antwortzeiten</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Streamed body</source>
        <translation>Body-Stream</translation>
    </message>
    <message>
        <source>Each input token</source>
        <translation>Pro Input-Token</translation>
    </message>
    <message>
        <source>Added to the headers</source>
        <translation>Zusätzlich zur Header-Zeit</translation>
    </message>
    <message>
        <source>Each output token</source>
        <translation>Pro Output-Token</translation>
    </message>
    <message>
        <source>Added to the body</source>
        <translation>Zusätzlich zur Body-Zeit</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Parallele Aufrufe</translation>
    </message>
    <message>
        <source>When it answers 429</source>
        <translation>Wann er mit 429 antwortet</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Anfragen pro Minute</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>Tokens pro Minute</translation>
    </message>
    <message>
        <source>Slows above</source>
        <translation>Langsamer bei über</translation>
    </message>
    <message>
        <source>In step with its load</source>
        <translation>Proportional zur Last</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>open calls</source>
        <translation>offenen Aufrufen</translation>
    </message>
    <message>
        <source>Cooldown after a failure</source>
        <translation>Cooldown nach Fehler</translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation>0 = aus</translation>
    </message>
    <message>
        <source>Longest cooldown</source>
        <translation>Max. Cooldown</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Circuit Breaker</translation>
    </message>
    <message>
        <source>Opens after</source>
        <translation>Öffnet nach</translation>
    </message>
    <message>
        <source>failures</source>
        <translation>Fehlern</translation>
    </message>
    <message>
        <source>Stays open for</source>
        <translation>Bleibt offen für</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Health-Checks</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>Prüfintervall</translation>
    </message>
    <message>
        <source>Check timeout</source>
        <translation>Prüf-Timeout</translation>
    </message>
    <message>
        <source>Down after</source>
        <translation>Down nach</translation>
    </message>
    <message>
        <source>Up after</source>
        <translation>Up nach</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>Erfolgen</translation>
    </message>
    <message>
        <source>First go back to the rehearsed policy</source>
        <translation>Zuerst die getestete Policy wiederherstellen</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>One a line, such as what was measured or assumed.</source>
        <translation>Eine pro Zeile, etwa was gemessen oder angenommen wurde.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Used where the deployment&apos;s is not known.</source>
        <translation>Gilt, wenn das des Deployments unbekannt ist.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Gateways</translation>
    </message>
    <message>
        <source>Add traffic</source>
        <translation>Traffic hinzufügen</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Route hinzufügen</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Provider hinzufügen</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Add a policy change</source>
        <translation>Policy-Änderung hinzufügen</translation>
    </message>
    <message>
        <source>Policy changes</source>
        <translation>Policy-Änderungen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Goes silent in mid-stream</source>
        <translation>Verstummt mitten im Stream</translation>
    </message>
    <message>
        <source>To the first token</source>
        <translation>Bis zum ersten Token</translation>
    </message>
    <message>
        <source>From there to the last</source>
        <translation>Von dort bis zum letzten</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Each waits for its answer</source>
        <translation>Jeder wartet auf seine Antwort</translation>
    </message>
    <message>
        <source>Think time</source>
        <translation>Denkzeit</translation>
    </message>
    <message>
        <source>Max tokens</source>
        <translation>Max. Tokens</translation>
    </message>
    <message>
        <source>Some providers charge by it</source>
        <translation>Manche Provider rechnen danach</translation>
    </message>
    <message>
        <source>Share that streams</source>
        <translation>Anteil mit Streaming</translation>
    </message>
    <message>
        <source>The rest hold a worker to the end</source>
        <translation>Der Rest belegt einen Worker bis zum Ende</translation>
    </message>
    <message>
        <source>Time that a request adds on every try</source>
        <translation>Zeit, die eine Anfrage bei jedem Versuch hinzufügt</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Anfragen zugleich</translation>
    </message>
    <message>
        <source>For each gateway</source>
        <translation>Je Gateway</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>Multiplies all its times</source>
        <translation>Multipliziert alle seine Zeiten</translation>
    </message>
    <message>
        <source>Input tokens a minute</source>
        <translation>Eingabe-Tokens pro Minute</translation>
    </message>
    <message>
        <source>Output tokens a minute</source>
        <translation>Ausgabe-Tokens pro Minute</translation>
    </message>
    <message>
        <source>Enforced over</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>1 enforces them by the second</source>
        <translation>1 prüft sie sekundenweise</translation>
    </message>
    <message>
        <source>Computes Retry-After from the limit</source>
        <translation>Berechnet Retry-After aus dem Limit</translation>
    </message>
    <message>
        <source>Refused requests count too</source>
        <translation>Abgelehnte Anfragen zählen mit</translation>
    </message>
    <message>
        <source>Charges by max tokens</source>
        <translation>Rechnet nach max. Tokens</translation>
    </message>
    <message>
        <source>Load that was seen</source>
        <translation>Gesehene Last</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Lost at</source>
        <translation>Fällt aus bei</translation>
    </message>
    <message>
        <source>Back at</source>
        <translation>Zurück bei</translation>
    </message>
    <message>
        <source>Measured until</source>
        <translation>Gemessen bis</translation>
    </message>
    <message>
        <source>Watched for</source>
        <translation>Beobachtet für</translation>
    </message>
    <message>
        <source>Where it does not match</source>
        <translation>Wo er abweicht</translation>
    </message>
    <message>
        <source>Twin of a deployment</source>
        <translation>Zwilling eines Deployments</translation>
    </message>
    <message>
        <source>Add a gateway outage</source>
        <translation>Gateway-Ausfall hinzufügen</translation>
    </message>
    <message>
        <source>Outage %1</source>
        <translation>Ausfall %1</translation>
    </message>
    <message>
        <source>Gateway outages</source>
        <translation>Gateway-Ausfälle</translation>
    </message>
    <message>
        <source>Success that was seen</source>
        <translation>Beobachteter Erfolg</translation>
    </message>
    <message>
        <source>Wait that was seen</source>
        <translation>Beobachtete Wartezeit</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Matters to middleware chains</source>
        <translation>Wichtig für Middleware-Ketten</translation>
    </message>
    <message>
        <source>Limits hold from</source>
        <translation>Limits gelten ab</translation>
    </message>
    <message>
        <source>Most that was seen</source>
        <translation>Beobachtetes Maximum</translation>
    </message>
    <message>
        <source>Retries are a guess</source>
        <translation>Retries sind vermutet</translation>
    </message>
    <message>
        <source>Possible limit a minute</source>
        <translation>Mögliches Limit pro Minute</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>The twin does not match what was measured, so this may be off.</source>
        <translation>Der Zwilling weicht von der Messung ab, daher kann dies ungenau sein.</translation>
    </message>
    <message>
        <source>Too many readings are missing.</source>
        <translation>Es fehlen zu viele Messungen.</translation>
    </message>
    <message>
        <source>No gateway has been seen to take up the new policy.</source>
        <translation>Bei keinem Gateway war zu sehen, dass es die neue Policy übernommen hat.</translation>
    </message>
    <message>
        <source>There has been too little traffic to tell.</source>
        <translation>Für ein Urteil gab es zu wenig Traffic.</translation>
    </message>
    <message>
        <source>Success varies too much to rule out harm.</source>
        <translation>Die Erfolgsquote schwankt zu stark, um Schaden auszuschließen.</translation>
    </message>
    <message>
        <source>There are no readings from before the save to compare with.</source>
        <translation>Es gibt keine Messungen von vor dem Speichern zum Vergleich.</translation>
    </message>
    <message>
        <source>No gateway has been read since the save.</source>
        <translation>Seit dem Speichern wurde kein Gateway ausgelesen.</translation>
    </message>
    <message>
        <source>The twin cannot tell whether the save is the cause.</source>
        <translation>Der Zwilling kann nicht sagen, ob die Änderung die Ursache ist.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message>
        <source>The queue sheds them.</source>
        <translation>Die Queue weist sie ab.</translation>
    </message>
    <message>
        <source>They time out or get no connection.</source>
        <translation>Sie laufen in einen Timeout oder erhalten keine Verbindung.</translation>
    </message>
    <message>
        <source>Their callers give up waiting.</source>
        <translation>Ihre Clients geben das Warten auf.</translation>
    </message>
    <message>
        <source>They run out of targets.</source>
        <translation>Ihnen gehen die Ziele aus.</translation>
    </message>
    <message>
        <source>They end in errors.</source>
        <translation>Sie enden mit Fehlern.</translation>
    </message>
    <message>
        <source>{0} (forecast {1}).</source>
        <translation>{0} (Prognose: {1}).</translation>
    </message>
    <message>
        <source>Requests pile up: {0} are open, against {1} before.</source>
        <translation>Anfragen stauen sich: {0} sind offen, zuvor waren es {1}.</translation>
    </message>
    <message>
        <source>The mean latency went from {0} to {1}.</source>
        <translation>Die mittlere Latenz ging von {0} auf {1}.</translation>
    </message>
    <message>
        <source>The mean latency of {2} went from {0} to {1}.</source>
        <translation>Die mittlere Latenz von {2} ging von {0} auf {1}.</translation>
    </message>
    <message>
        <source>Requests that succeed fell from {0} to {1}.</source>
        <translation>Der Anteil erfolgreicher Anfragen fiel von {0} auf {1}.</translation>
    </message>
    <message>
        <source>Requests for {2} that succeed fell from {0} to {1}.</source>
        <translation>Der Anteil erfolgreicher Anfragen an {2} fiel von {0} auf {1}.</translation>
    </message>
    <message>
        <source>The old policy would do about the same or worse: {0} against {1}.</source>
        <translation>Die alte Policy wäre etwa gleich gut oder schlechter: {0} gegenüber {1}.</translation>
    </message>
    <message>
        <source>Success {0} before.</source>
        <translation>Erfolg zuvor: {0}.</translation>
    </message>
    <message>
        <source>Forecast: {0}.</source>
        <translation>Prognose: {0}.</translation>
    </message>
    <message>
        <source>Success {0} before, {1} since</source>
        <translation>Erfolg zuvor {0}, seither {1}</translation>
    </message>
    <message>
        <source>p99 {0} before, {1} since</source>
        <translation>p99 zuvor {0}, seither {1}</translation>
    </message>
    <message>
        <source>This is forecast to harm {0}.</source>
        <translation>Laut Prognose schadet dies {0}.</translation>
    </message>
    <message>
        <source>This is forecast to do harm.</source>
        <translation>Laut Prognose schadet dies.</translation>
    </message>
    <message>
        <source>More requests end as “{0}”.</source>
        <translation>Mehr Anfragen enden als „{0}“.</translation>
    </message>
    <message>
        <source>Requests arrive faster than they are served.</source>
        <translation>Anfragen kommen schneller an, als sie bedient werden.</translation>
    </message>
    <message>
        <source>Requests take much longer.</source>
        <translation>Anfragen dauern viel länger.</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>p99 of {0}</source>
        <translation>p99 von {0}</translation>
    </message>
    <message>
        <source>Latency p99</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>Someone else&apos;s later change stands in the way: {0}.</source>
        <translation>Eine spätere Änderung von jemand anderem steht im Weg: {0}.</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>another program is using that port</source>
        <translation>ein anderes Programm belegt diesen Port</translation>
    </message>
    <message>
        <source>the host must be an IP address or localhost</source>
        <translation>der Host muss eine IP-Adresse oder localhost sein</translation>
    </message>
    <message>
        <source>Cannot listen on {0}: {1}.</source>
        <translation>Lauschen auf {0} ist nicht möglich: {1}.</translation>
    </message>
    <message>
        <source>“{0}” is not HOST:PORT, such as 127.0.0.1:8080.</source>
        <translation>„{0}“ hat nicht die Form HOST:PORT, z.&#xa0;B. 127.0.0.1:8080.</translation>
    </message>
    <message>
        <source>“{0}” is not an address range such as 10.0.0.0/8.</source>
        <translation>„{0}“ ist kein Adressbereich wie 10.0.0.0/8.</translation>
    </message>
    <message>
        <source>Expected a URL that starts with http:// or https:// and names a host.</source>
        <translation>Erwartet wird eine URL, die mit http:// oder https:// beginnt und einen Host nennt.</translation>
    </message>
    <message>
        <source>A user name or password in the URL is not supported.</source>
        <translation>Benutzername und Passwort in der URL werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>The URL&apos;s port must be from 1 to 65535.</source>
        <translation>Der Port der URL muss zwischen 1 und 65535 liegen.</translation>
    </message>
    <message>
        <source>This is no header name, or one that the gateway must set itself.</source>
        <translation>Das ist entweder kein Header-Name oder einer, den das Gateway selbst setzen muss.</translation>
    </message>
    <message>
        <source>Cannot read certificates from {0}: {1}.</source>
        <translation>Zertifikate aus {0} können nicht gelesen werden: {1}.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The chain of the router “{0}” ran, with the scenario&apos;s providers as its servers.</source>
        <translation>Ausgeführt wurde die Kette des Routers „{0}“, mit den Providern des Szenarios als Servern.</translation>
    </message>
    <message>
        <source>A chain has no policy, so the scenario&apos;s policy changes did nothing.</source>
        <translation>Eine Kette hat keine Policy, daher blieben die Policy-Änderungen des Szenarios wirkungslos.</translation>
    </message>
    <message>
        <source>Enter a speed from 0.01 to {0}.</source>
        <translation>Geben Sie ein Tempo von 0.01 bis {0} ein.</translation>
    </message>
    <message>
        <source>A rolter program keeps its own clock, so it cannot be sped up.</source>
        <translation>Ein rolter-Programm hat seine eigene Uhr und lässt sich daher nicht beschleunigen.</translation>
    </message>
    <message>
        <source>A rolter program cannot run a middleware chain.</source>
        <translation>Ein rolter-Programm kann keine Middleware-Kette ausführen.</translation>
    </message>
    <message>
        <source>This machine could not keep up: requests went out {0} late on average, and up to {1}. Lower the speed or the traffic.</source>
        <translation>Dieser Rechner kam nicht mit: Anfragen gingen im Mittel {0} zu spät hinaus, maximal {1}. Senken Sie das Tempo oder den Traffic.</translation>
    </message>
    <message>
        <source>Abandoned requests were still being sent when the run was stopped, so upstream and wasted calls may be higher.</source>
        <translation>Beim Stoppen des Laufs wurden noch aufgegebene Anfragen gesendet. Es kann daher mehr Upstream-Aufrufe und vergebliche Aufrufe geben.</translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation>{0} kann nicht gestartet werden: {1}</translation>
    </message>
    <message>
        <source>{0} ended with status {1}. {2}</source>
        <translation>{0} endete mit Status {1}. {2}</translation>
    </message>
    <message>
        <source>{0} served no gateway within {1} s.</source>
        <translation>{0} hat innerhalb von {1} s kein Gateway bereitgestellt.</translation>
    </message>
    <message>
        <source>Cannot write a rolter.toml in the folder for temporary files.</source>
        <translation>Im Ordner für temporäre Dateien kann keine rolter.toml geschrieben werden.</translation>
    </message>
    <message>
        <source>A rolter program does not show its queues. Queue wait is the time from a send to its first call.</source>
        <translation>Ein rolter-Programm zeigt seine Queues nicht. Als Queue-Wartezeit gilt die Zeit vom Senden bis zum ersten Aufruf.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message numerus="yes">
        <source>A live run can have %Ln requests at most. Shorten the scenario, or simulate it.</source>
        <translation>
            <numerusform>Ein Live-Lauf darf höchstens %Ln Anfrage haben. Kürzen oder simulieren Sie das Szenario.</numerusform>
            <numerusform>Ein Live-Lauf darf höchstens %Ln Anfragen haben. Kürzen oder simulieren Sie das Szenario.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This machine could not keep up: %Ln sends found no connection to the gateway. Lower the traffic, or raise the limit on open files.</source>
        <translation>
            <numerusform>Dieser Rechner kam nicht mit: %Ln Sendeversuch fand keine Verbindung zum Gateway. Senken Sie den Traffic oder erhöhen Sie das Limit für offene Dateien.</numerusform>
            <numerusform>Dieser Rechner kam nicht mit: %Ln Sendeversuche fanden keine Verbindung zum Gateway. Senken Sie den Traffic oder erhöhen Sie das Limit für offene Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run from 1 to %Ln seeds.</source>
        <translation>
            <numerusform>Möglich sind 1 bis %Ln Seed.</numerusform>
            <numerusform>Möglich sind 1 bis %Ln Seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An estimate from a shortened run of %Ln requests.</source>
        <translation>
            <numerusform>Schätzung aus einem verkürzten Lauf mit %Ln Anfrage.</numerusform>
            <numerusform>Schätzung aus einem verkürzten Lauf mit %Ln Anfragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln requests are open at once after {0}. Lower the traffic or the callers&apos; timeout.</source>
        <translation>
            <numerusform>Nach {0} ist mehr als %Ln Anfrage gleichzeitig offen. Senken Sie den Traffic oder den Timeout der Clients.</numerusform>
            <numerusform>Nach {0} sind mehr als %Ln Anfragen gleichzeitig offen. Senken Sie den Traffic oder den Timeout der Clients.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a timeout, a silent provider outlasts the {0} that callers wait.</source>
        <translation>Ohne Timeout schweigt ein Provider womöglich länger, als die Clients warten ({0}).</translation>
    </message>
    <message>
        <source>Attempts and backoff can take {0}, longer than the {1} that the callers&apos; SDK waits. It would give up and send the request again.</source>
        <translation>Versuche und Backoff können {0} dauern, länger als das SDK der Clients wartet ({1}). Es würde aufgeben und die Anfrage erneut senden.</translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After, attempts and waits can take {0}, longer than the {1} that the callers&apos; SDK waits.</source>
        <translation>Mit dem Retry-After eines Providers können Versuche und Wartezeiten {0} dauern, länger als das SDK der Clients wartet ({1}).</translation>
    </message>
    <message>
        <source>If a provider hangs, each attempt can first wait {0} in its full queue, so a request can outlast the {1} that the callers&apos; SDK waits. Lower the capacity or the timeout.</source>
        <translation>Hängt ein Provider, kann jeder Versuch zuerst {0} in dessen voller Queue warten. Eine Anfrage kann so länger dauern, als das SDK der Clients wartet ({1}). Senken Sie die Kapazität oder den Timeout.</translation>
    </message>
    <message>
        <source>The router “{0}” has no service, so no request would reach a provider.</source>
        <translation>Der Router „{0}“ hat keinen Service, daher würde keine Anfrage einen Provider erreichen.</translation>
    </message>
    <message>
        <source>The chain never retries {0} of this scenario&apos;s requests, because of their method and because they have no Idempotency-Key.</source>
        <translation>Die Kette wiederholt {0} der Anfragen dieses Szenarios nie, wegen ihrer Methode und weil sie keinen Idempotency-Key haben.</translation>
    </message>
    <message>
        <source>There is no router “{0}” to rehearse.</source>
        <translation>Es gibt keinen Router „{0}“ zum Durchspielen.</translation>
    </message>
</context>
<context>
    <name>Language code of this catalogue</name>
    <message>
        <source>en</source>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>{0} and %Ln more</source>
        <translation>
            <numerusform>{0} und %Ln weitere</numerusform>
            <numerusform>{0} und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
</context>
<context>
    <name>ModelConfig</name>
    <message>
        <source>The file has no [[routes]].</source>
        <translation>Die Datei enthält keine [[routes]].</translation>
    </message>
    <message>
        <source>Ignored, as Rolter would. Did you mean “{0}”?</source>
        <translation>Wird wie bei Rolter ignoriert. Meinten Sie „{0}“?</translation>
    </message>
    <message>
        <source>Not served: a gateway reads only the readonly entries.</source>
        <translation>Wird nicht bedient: Ein Gateway liest nur die readonly-Einträge.</translation>
    </message>
    <message>
        <source>Used as written, but the management API would refuse it. {0}</source>
        <translation>Wird so verwendet, doch die Management-API würde es ablehnen. {0}</translation>
    </message>
    <message>
        <source>The API&apos;s path is added to this URL, so it cannot have a query.</source>
        <translation>An diese URL wird der Pfad der API angehängt, daher darf sie keine Query enthalten.</translation>
    </message>
    <message>
        <source>Another provider has this name.</source>
        <translation>Ein anderer Provider hat bereits diesen Namen.</translation>
    </message>
    <message>
        <source>This gateway leaves out dialect translation, so call this provider&apos;s routes through /v1/messages.</source>
        <translation>Dieses Gateway übersetzt keine API-Dialekte. Rufen Sie die Routen dieses Providers daher über /v1/messages auf.</translation>
    </message>
    <message>
        <source>Calls will go to …/v1/v1/…, as in Rolter. Remove the /v1 from the end of this URL.</source>
        <translation>Aufrufe gehen wie bei Rolter an …/v1/v1/…. Entfernen Sie /v1 am Ende dieser URL.</translation>
    </message>
    <message>
        <source>Only the first is used, because this gateway leaves out key rotation.</source>
        <translation>Nur der erste wird verwendet, da dieses Gateway Keys nicht rotiert.</translation>
    </message>
    <message>
        <source>This environment variable is not set, so no key is sent.</source>
        <translation>Diese Umgebungsvariable ist nicht gesetzt, daher wird kein Key gesendet.</translation>
    </message>
    <message>
        <source>Another route has this model.</source>
        <translation>Eine andere Route hat bereits dieses Modell.</translation>
    </message>
    <message>
        <source>The strategy “{0}” is approximated by round_robin.</source>
        <translation>Die Strategie „{0}“ wird durch round_robin angenähert.</translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation>Es gibt keinen Provider namens „{0}“.</translation>
    </message>
    <message>
        <source>budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>rate limits</source>
        <translation>Rate-Limits</translation>
    </message>
    <message>
        <source>keys stored in the database</source>
        <translation>in der Datenbank gespeicherte Keys</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>plugins and guardrails</source>
        <translation>Plugins und Guardrails</translation>
    </message>
    <message>
        <source>changes to the request&apos;s body</source>
        <translation>Änderungen am Body der Anfrage</translation>
    </message>
    <message>
        <source>egress proxies</source>
        <translation>Egress-Proxys</translation>
    </message>
    <message>
        <source>response caching</source>
        <translation>Caching von Antworten</translation>
    </message>
    <message>
        <source>a route&apos;s own base URL</source>
        <translation>eine eigene Basis-URL pro Route</translation>
    </message>
    <message>
        <source>unverified TLS</source>
        <translation>ungeprüftes TLS</translation>
    </message>
    <message>
        <source>limiting a key to some providers</source>
        <translation>die Beschränkung eines Keys auf bestimmte Provider</translation>
    </message>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>Eine Route braucht 1 bis %Ln Ziel.</numerusform>
            <numerusform>Eine Route braucht 1 bis %Ln Ziele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored, because this gateway leaves it out: {0}.</source>
        <translation>Wird ignoriert, da dieses Gateway es nicht unterstützt: {0}.</translation>
    </message>
    <message>
        <source>Ignored, because a path starts with / and has no spaces.</source>
        <translation>Ignoriert, weil ein Pfad mit / beginnt und keine Leerzeichen enthält.</translation>
    </message>
    <message>
        <source>Rolter 0.1.0 has no such kind and would not start. Here it is treated as openai_compatible.</source>
        <translation>Rolter 0.1.0 kennt diese Art nicht und würde nicht starten. Hier wird sie als openai_compatible behandelt.</translation>
    </message>
    <message>
        <source>This gateway leaves out dialect translation, so calls go to Google&apos;s OpenAI-compatible API, at …/openai.</source>
        <translation>Dieses Gateway übersetzt keine Dialekte, daher gehen Aufrufe an Googles OpenAI-kompatible API unter …/openai.</translation>
    </message>
    <message>
        <source>Expected a date and time with its offset, such as 2027-01-31T18:00:00Z.</source>
        <translation>Erwartet werden Datum und Uhrzeit mit Zeitzone, etwa 2027-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: anyone who sends this very text is let in. Write the key itself.</source>
        <translation>Wie in Rolter werden Variablen hier nicht ersetzt: Wer genau diesen Text sendet, erhält Zugang. Tragen Sie den Schlüssel selbst ein.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: this very text is sent as the key. Name the variable in api_key_env.</source>
        <translation>Wie in Rolter werden Variablen hier nicht ersetzt: Genau dieser Text wird als Schlüssel gesendet. Nennen Sie die Variable in api_key_env.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: the text is used as written.</source>
        <translation>Wie in Rolter werden Variablen hier nicht ersetzt: Der Text wird unverändert verwendet.</translation>
    </message>
    <message>
        <source>Approximated by one weighted route over the variants&apos; targets, without their params.</source>
        <translation>Angenähert durch eine gewichtete Route über die Ziele der Varianten, ohne deren params.</translation>
    </message>
    <message>
        <source>route caps by the minute</source>
        <translation>Routenlimits pro Minute</translation>
    </message>
</context>
<context>
    <name>Monitor</name>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message>
        <source>The metrics do not label these requests, so this is a guess: {0}</source>
        <translation>Die Metriken ordnen diese Anfragen nicht zu, daher ist dies eine Vermutung: {0}</translation>
    </message>
    <message>
        <source>So far this does not cost the objective.</source>
        <translation>Bisher kostet das nicht das SLO.</translation>
    </message>
    <message>
        <source>{0} has stopped answering.</source>
        <translation>{0} antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>{0} cannot be reached: connections to it fail.</source>
        <translation>{0} ist nicht erreichbar: Verbindungen dorthin schlagen fehl.</translation>
    </message>
    <message>
        <source>Calls to {0} time out or get no response.</source>
        <translation>Aufrufe an {0} laufen in den Timeout oder bleiben ohne Antwort.</translation>
    </message>
    <message>
        <source>{0} gives errors that are never retried, such as 400, or breaks off its answers.</source>
        <translation>{0} liefert Fehler, die nie wiederholt werden, etwa 400, oder bricht Antworten ab.</translation>
    </message>
    <message>
        <source>{0} answers with errors, such as 5xx or 429.</source>
        <translation>{0} antwortet mit Fehlern wie 5xx oder 429.</translation>
    </message>
    <message>
        <source>The queue for {0} is full: it gets more requests than its workers can send.</source>
        <translation>Die Queue für {0} ist voll: Es kommen mehr Anfragen, als die Worker senden können.</translation>
    </message>
    <message>
        <source>Requests queue up for {0}: it gets more than its workers can send.</source>
        <translation>Anfragen an {0} stauen sich: Es kommen mehr, als die Worker senden können.</translation>
    </message>
    <message>
        <source>{0} takes longer than its callers wait.</source>
        <translation>{0} braucht länger, als die Clients warten.</translation>
    </message>
    <message>
        <source>{0} is slow.</source>
        <translation>{0} ist langsam.</translation>
    </message>
    <message>
        <source>{0} is being passed over, as a provider is after failures.</source>
        <translation>{0} wird übergangen, wie ein Provider nach Fehlern.</translation>
    </message>
    <message>
        <source>Callers give up after about {0}.</source>
        <translation>Clients geben nach etwa {0} auf.</translation>
    </message>
    <message>
        <source>Callers give up waiting.</source>
        <translation>Clients geben das Warten auf.</translation>
    </message>
    <message>
        <source>No policy setting helps.</source>
        <translation>Keine Einstellung der Policy hilft.</translation>
    </message>
    <message>
        <source>If it is only slow, a longer timeout would let those calls finish.</source>
        <translation>Ist er nur langsam, ließe ein längerer Timeout diese Aufrufe zu Ende laufen.</translation>
    </message>
    <message>
        <source>It is the only target of {0}, so no policy setting helps; a second target would.</source>
        <translation>Er ist das einzige Ziel von {0}, daher hilft keine Einstellung der Policy, wohl aber ein zweites Ziel.</translation>
    </message>
    <message>
        <source>Its routes are not visible to this account, so whether a policy setting helps is not known.</source>
        <translation>Dieses Konto sieht seine Routen nicht, daher ist unbekannt, ob eine Einstellung der Policy hilft.</translation>
    </message>
    <message>
        <source>The other targets of {0} are in trouble too, so no policy setting helps.</source>
        <translation>Auch die anderen Ziele von {0} sind gestört, daher hilft keine Einstellung der Policy.</translation>
    </message>
    <message>
        <source>The policy can help: a shorter timeout would send requests for {0} to another target sooner.</source>
        <translation>Die Policy kann helfen: Ein kürzerer Timeout schickt Anfragen für {0} früher an ein anderes Ziel.</translation>
    </message>
    <message>
        <source>The policy can help: more retries would send requests for {0} to another target.</source>
        <translation>Die Policy kann helfen: Mehr Retries schicken Anfragen für {0} an ein anderes Ziel.</translation>
    </message>
    <message>
        <source>No policy setting makes it faster.</source>
        <translation>Keine Einstellung der Policy macht ihn schneller.</translation>
    </message>
    <message>
        <source>The policy can help: more workers, if the provider has room for more calls at once.</source>
        <translation>Die Policy kann helfen: mehr Worker, sofern der Provider mehr gleichzeitige Aufrufe verträgt.</translation>
    </message>
    <message>
        <source>This release sends it one call at a time, whatever Workers says. Turning the queue off would help, and so would more gateways.</source>
        <translation>Dieses Release sendet ihm nur einen Aufruf auf einmal, egal was bei „Worker“ steht. Es hilft, die Queue auszuschalten oder mehr Gateways zu betreiben.</translation>
    </message>
    <message>
        <source>Callers give up before their answer comes.</source>
        <translation>Clients geben auf, bevor ihre Antwort kommt.</translation>
    </message>
    <message>
        <source>Requests run out of targets, because providers answer with errors such as 5xx or 429.</source>
        <translation>Anfragen gehen die Ziele aus, weil Provider mit Fehlern wie 5xx oder 429 antworten.</translation>
    </message>
    <message>
        <source>Providers answer with errors, or not at all.</source>
        <translation>Provider antworten mit Fehlern oder gar nicht.</translation>
    </message>
    <message>
        <source>Full queues shed requests.</source>
        <translation>Volle Queues weisen Anfragen ab.</translation>
    </message>
    <message>
        <source>Requests arrive faster than they end.</source>
        <translation>Anfragen kommen schneller an, als sie enden.</translation>
    </message>
    <message>
        <source>The metrics do not yet show at which provider.</source>
        <translation>Die Metriken zeigen noch nicht, bei welchem Provider.</translation>
    </message>
    <message>
        <source>{0} of requests are slower than the objective allows.</source>
        <translation>{0} der Anfragen sind langsamer, als das SLO erlaubt.</translation>
    </message>
    <message>
        <source>{0} of the requests for {1} are not served.</source>
        <translation>{0} der Anfragen für {1} werden nicht bedient.</translation>
    </message>
    <message>
        <source>{0} of requests are lost.</source>
        <translation>{0} der Anfragen gehen verloren.</translation>
    </message>
    <message>
        <source>{0} of requests are lost, and {1} pile up unanswered.</source>
        <translation>{0} der Anfragen gehen verloren, und {1} stauen sich unbeantwortet.</translation>
    </message>
    <message>
        <source>{0} of requests pile up unanswered.</source>
        <translation>{0} der Anfragen stauen sich unbeantwortet.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Überlastet</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Timing out</source>
        <translation>Timeouts</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Antwortet nicht</translation>
    </message>
    <message>
        <source>Requests cannot be accounted for.</source>
        <translation>Der Verbleib der Anfragen lässt sich nicht klären.</translation>
    </message>
    <message>
        <source>The metrics lack {0}. Check that nothing drops it on the way.</source>
        <translation>In den Metriken fehlt {0}. Prüfen Sie, ob die Reihe unterwegs verworfen wird.</translation>
    </message>
    <message>
        <source>It is too early to be sure.</source>
        <translation>Für Gewissheit ist es noch zu früh.</translation>
    </message>
    <message>
        <source>{0} of requests are turned away before any provider.</source>
        <translation>{0} der Anfragen werden abgelehnt, bevor sie einen Provider erreichen.</translation>
    </message>
    <message>
        <source>They lack a valid key, are over a budget or a rate limit, are malformed or name no route. No policy setting changes that.</source>
        <translation>Ihnen fehlt ein gültiger Key, sie überschreiten ein Budget oder Ratenlimit, sind fehlerhaft oder nennen keine Route. Keine Einstellung der Policy ändert das.</translation>
    </message>
    <message>
        <source>{0} of requests succeed.</source>
        <translation>{0} der Anfragen sind erfolgreich.</translation>
    </message>
    <message>
        <source>No requests arrive.</source>
        <translation>Es kommen keine Anfragen an.</translation>
    </message>
    <message>
        <source>No request has succeeded yet.</source>
        <translation>Noch war keine Anfrage erfolgreich.</translation>
    </message>
    <message>
        <source>Requests that are open may be slow, or may be stuck.</source>
        <translation>Offene Anfragen können langsam sein oder feststecken.</translation>
    </message>
    <message>
        <source>It does not answer.</source>
        <translation>Es antwortet nicht.</translation>
    </message>
    <message>
        <source>A gateway has stopped answering.</source>
        <translation>Ein Gateway antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>Not all gateways can be read.</source>
        <translation>Nicht alle Gateways lassen sich lesen.</translation>
    </message>
    <message>
        <source>Gateway {0} cannot be read, so its requests are not counted. {1}</source>
        <translation>Gateway {0} lässt sich nicht lesen, daher werden seine Anfragen nicht gezählt. {1}</translation>
    </message>
    <message>
        <source>Gateway {0} restarted. What became of its open requests is not known.</source>
        <translation>Gateway {0} wurde neu gestartet. Was aus seinen offenen Anfragen wurde, ist unbekannt.</translation>
    </message>
    <message>
        <source>A gateway has just restarted.</source>
        <translation>Ein Gateway wurde gerade neu gestartet.</translation>
    </message>
    <message>
        <source>Not all gateways have been read twice yet.</source>
        <translation>Noch nicht alle Gateways wurden zweimal gelesen.</translation>
    </message>
    <message>
        <source>Gateway {0} is not counted until its next read.</source>
        <translation>Gateway {0} zählt erst ab dem nächsten Lesen mit.</translation>
    </message>
    <message>
        <source>Gateways keep restarting.</source>
        <translation>Gateways starten immer wieder neu.</translation>
    </message>
    <message numerus="yes">
        <source>Counters have fallen %Ln times in five minutes. A gateway keeps crashing, or one address leads to several gateways.</source>
        <translation>
            <numerusform>Zähler sind in fünf Minuten %Ln-mal gefallen. Ein Gateway stürzt immer wieder ab, oder eine Adresse führt zu mehreren Gateways.</numerusform>
            <numerusform>Zähler sind in fünf Minuten %Ln-mal gefallen. Ein Gateway stürzt immer wieder ab, oder eine Adresse führt zu mehreren Gateways.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the fleet is read.</source>
        <translation>Nur ein Teil der Gateways wird gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of {0} live gateways are read. Add the others&apos; addresses, or a Prometheus that scrapes them all.</source>
        <translation>
            <numerusform>Nur %Ln von {0} aktiven Gateways wird gelesen. Fügen Sie die Adressen der anderen hinzu oder ein Prometheus, das alle abfragt.</numerusform>
            <numerusform>Nur %Ln von {0} aktiven Gateways werden gelesen. Fügen Sie die Adressen der anderen hinzu oder ein Prometheus, das alle abfragt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Beeinträchtigt</translation>
    </message>
    <message>
        <source>There are no current readings.</source>
        <translation>Es gibt keine aktuellen Messwerte.</translation>
    </message>
    <message>
        <source>{0} has stopped answering, or its queue has grown longer than callers wait, as its slow answers before suggest.</source>
        <translation>{0} antwortet nicht mehr, oder seine Queue ist länger geworden, als Aufrufer warten; dafür sprechen seine langsamen Antworten zuvor.</translation>
    </message>
    <message>
        <source>If it is the queue, turning that off would help, and so would more gateways.</source>
        <translation>Liegt es an der Queue, hilft es, sie auszuschalten, ebenso wie mehr Gateways.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are open, far more than the traffic explains.</source>
        <translation>
            <numerusform>%Ln Anfrage ist offen, weit mehr, als der Traffic erklärt.</numerusform>
            <numerusform>%Ln Anfragen sind offen, weit mehr, als der Traffic erklärt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prometheus cannot scrape it.</source>
        <translation>Prometheus kann es nicht abfragen.</translation>
    </message>
</context>
<context>
    <name>Objective</name>
    <message>
        <source>Enter a share from 1% to 100%, such as 99.5%.</source>
        <translation>Geben Sie einen Anteil von 1% bis 100% ein, etwa 99,5%.</translation>
    </message>
    <message>
        <source>Enter a time of at least 1 ms, or leave it empty.</source>
        <translation>Geben Sie mindestens 1 ms ein oder lassen Sie das Feld leer.</translation>
    </message>
</context>
<context>
    <name>Policy</name>
    <message>
        <source>Max retries</source>
        <translation>Max. Retries</translation>
    </message>
    <message>
        <source>Base backoff</source>
        <translation>Basis-Backoff</translation>
    </message>
    <message>
        <source>Backoff cap</source>
        <translation>Max. Backoff</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation>Antwort-Header</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation>Bei voller Queue</translation>
    </message>
    <message>
        <source>Block timeout</source>
        <translation>Blockier-Timeout</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Retries</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Timeouts</translation>
    </message>
    <message>
        <source>Admission queue</source>
        <translation>Admission-Queue</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>per provider</source>
        <translation>pro Provider</translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation>Geben Sie eine ganze Zahl von {0} bis {1} ein.</translation>
    </message>
    <message>
        <source>The cap cannot be lower than the base backoff, {0} ms.</source>
        <translation>Das Maximum darf nicht unter dem Basis-Backoff von {0} ms liegen.</translation>
    </message>
    <message>
        <source>Block needs a timeout above 0, or callers could wait forever.</source>
        <translation>„Blockieren“ braucht einen Timeout über 0, sonst könnten Clients endlos warten.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>PolicyFile</name>
    <message>
        <source>Unknown key. Did you mean “{0}”?</source>
        <translation>Unbekannter Schlüssel. Meinten Sie „{0}“?</translation>
    </message>
    <message>
        <source>In rolter.toml this is “{0}” under [{1}].</source>
        <translation>In rolter.toml heißt das „{0}“ unter [{1}].</translation>
    </message>
    <message>
        <source>Not a policy field, so it is ignored.</source>
        <translation>Kein Feld der Policy, wird daher ignoriert.</translation>
    </message>
    <message>
        <source>The file sets none of the policy&apos;s fields.</source>
        <translation>Die Datei setzt kein Feld der Policy.</translation>
    </message>
    <message>
        <source>Ignored here. {0}</source>
        <translation>Wird hier ignoriert. {0}</translation>
    </message>
    <message>
        <source>Ignored here. Rolter reads [{0}] only at the top level.</source>
        <translation>Wird hier ignoriert. Rolter liest [{0}] nur auf der obersten Ebene.</translation>
    </message>
    <message>
        <source>This is YAML, and no single rolter.toml can be read from it. Copy the text under config.file (Helm values) or under data (a ConfigMap) into a .toml file.</source>
        <translation>Das ist YAML, und daraus lässt sich keine eindeutige rolter.toml lesen. Kopieren Sie den Text unter config.file (Helm-Values) oder unter data (ConfigMap) in eine .toml-Datei.</translation>
    </message>
    <message>
        <source>This is a Turna config, not a policy: it sets none of the policy&apos;s fields.</source>
        <translation>Dies ist eine Turna-Konfiguration, keine Policy: Sie setzt keines der Felder der Policy.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Switch deployment</source>
        <translation>Deployment wechseln</translation>
    </message>
    <message>
        <source>Go to a screen</source>
        <translation>Ansicht wechseln</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, Wiederholen</translation>
    </message>
    <message>
        <source>Import, export</source>
        <translation>Import, Export</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Deployments, drafts, history and the sandbox. Start with --data-dir to use another.</source>
        <translation>Deployments, Entwürfe, Verlauf und Sandbox. Für einen anderen Ordner starten Sie mit --data-dir.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Spillway %1, with Qt %2</source>
        <translation>Spillway %1, mit Qt %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Applies the next time that you start Spillway.</source>
        <translation>Gilt ab dem nächsten Start von Spillway.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Interactive chat</source>
        <translation>Interaktiver Chat</translation>
    </message>
    <message>
        <source>Someone is waiting for a streamed answer: many workers, a short queue, and quick failover.</source>
        <translation>Jemand wartet auf eine gestreamte Antwort: viele Worker, eine kurze Queue und schnelles Failover.</translation>
    </message>
    <message>
        <source>Batch work</source>
        <translation>Batch-Jobs</translation>
    </message>
    <message>
        <source>Finishing matters more than speed: long timeouts, patient retries, and waiting for a place instead of failing.</source>
        <translation>Fertigwerden zählt mehr als Tempo: lange Timeouts, geduldige Retries und Warten auf einen Platz statt eines Fehlers.</translation>
    </message>
    <message>
        <source>Self-hosted models</source>
        <translation>Selbst gehostete Modelle</translation>
    </message>
    <message>
        <source>A server that slows down under load: few calls at a time, and a queue short enough to shed before callers give up.</source>
        <translation>Ein Server, der unter Last langsamer wird: wenige Aufrufe gleichzeitig und eine Queue, die kurz genug ist, um abzuweisen, bevor Clients aufgeben.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation>Eine Laufzeit-Policy von Rolter bearbeiten, durchspielen und speichern.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Version anzeigen.</translation>
    </message>
    <message>
        <source>Keep deployments, drafts and the sandbox in DIR.</source>
        <translation>Deployments, Entwürfe und Sandbox in DIR ablegen.</translation>
    </message>
    <message>
        <source>Open this deployment instead of the last one, with the token in ROLTER_ADMIN_TOKEN.</source>
        <translation>Dieses Deployment statt des letzten öffnen, mit dem Token aus ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>--data-dir needs a folder.</source>
        <translation>--data-dir braucht einen Ordner.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. spillwayctl works without one.</source>
        <translation>Es gibt kein Display für ein Fenster. spillwayctl kommt ohne aus.</translation>
    </message>
    <message>
        <source>Spillway is already open</source>
        <translation>Spillway ist bereits geöffnet</translation>
    </message>
    <message>
        <source>Another window keeps its drafts in %1. Switch deployment in that window, or start this one with --data-dir and another folder.</source>
        <translation>Ein anderes Fenster speichert seine Entwürfe in %1. Wechseln Sie dort das Deployment oder starten Sie dieses Fenster mit --data-dir und einem anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln gateways instead of {0}</source>
        <translation>
            <numerusform>%Ln Gateway statt {0} betreiben</numerusform>
            <numerusform>%Ln Gateways statt {0} betreiben</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a second target to {0}</source>
        <translation>Ein zweites Ziel zu {0} hinzufügen</translation>
    </message>
    <message>
        <source>Get higher limits: {0}</source>
        <translation>Höhere Limits beschaffen: {0}</translation>
    </message>
    <message numerus="yes">
        <source>Cap the route {0} at %Ln requests at once on each gateway</source>
        <translation>
            <numerusform>Die Route {0} auf %Ln gleichzeitige Anfrage je Gateway begrenzen</numerusform>
            <numerusform>Die Route {0} auf %Ln gleichzeitige Anfragen je Gateway begrenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} for {1}</source>
        <translation>{0} für {1}</translation>
    </message>
    <message>
        <source>Set timeouts by route: {0}</source>
        <translation>Timeouts je Route setzen: {0}</translation>
    </message>
    <message>
        <source>Upgrade Rolter</source>
        <translation>Rolter aktualisieren</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Rehearsal: {0}</source>
        <translation>Probelauf: {0}</translation>
    </message>
    <message>
        <source>Spillway {0}. Seeds: {1}, from {2}. Counts are for one seed, brackets give the range over the seeds, and charts show the first.</source>
        <translation>Spillway {0}. Seeds: {1}, ab {2}. Anzahlen gelten für einen Seed, in Klammern steht die Spanne über alle Seeds, und die Diagramme zeigen den ersten.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>{0}: its worst request, number {1}</source>
        <translation>{0}: schlechteste Anfrage, Nr. {1}</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Policies</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>queue of {0}</source>
        <translation>Queue von {0}</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Send {0}</source>
        <translation>Sendeversuch {0}</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln rows)</source>
        <translation>
            <numerusform>(%Ln Zeile)</numerusform>
            <numerusform>(%Ln Zeilen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Was es bringt</translation>
    </message>
    <message>
        <source>The scenario has no objective.</source>
        <translation>Das Szenario hat kein SLO.</translation>
    </message>
    <message>
        <source>It now gets through these bad days: {0}.</source>
        <translation>Diese schlechten Tage werden jetzt überstanden: {0}.</translation>
    </message>
    <message>
        <source>It no longer gets through these: {0}.</source>
        <translation>Diese werden nicht mehr überstanden: {0}.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>A drill is a simulated bad day. It is passed if the objective is still met. The figure is that of the worst route.</source>
        <translation>Eine Übung ist ein simulierter schlechter Tag. Sie ist bestanden, wenn das SLO erfüllt bleibt. Der Wert ist der der schlechtesten Route.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Simulated by Spillway {0}.</source>
        <translation>Simuliert mit Spillway {0}.</translation>
    </message>
    <message>
        <source>Drills: {0}</source>
        <translation>Übungen: {0}</translation>
    </message>
    <message>
        <source>Routes: {0}</source>
        <translation>Routen: {0}</translation>
    </message>
    <message>
        <source>Proposal: {0}</source>
        <translation>Vorschlag: {0}</translation>
    </message>
    <message>
        <source>Requests that succeed: {0} before, {1} after. The time within which 99 in 100 of them are answered (p99): {2} before, {3} after.</source>
        <translation>Erfolgreiche Anfragen: vorher {0}, nachher {1}. Die Zeit, in der 99 von 100 davon beantwortet sind (p99): vorher {2}, nachher {3}.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>What it sets</source>
        <translation>Was es festlegt</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>The version of Rolter.</source>
        <translation>Die Version von Rolter.</translation>
    </message>
    <message>
        <source>How many other providers a failed request is sent to.</source>
        <translation>An wie viele andere Provider eine fehlgeschlagene Anfrage geht.</translation>
    </message>
    <message>
        <source>The pause before the first retry.</source>
        <translation>Die Pause vor dem ersten Retry.</translation>
    </message>
    <message>
        <source>The longest pause before a retry.</source>
        <translation>Die längste Pause vor einem Retry.</translation>
    </message>
    <message>
        <source>How long to wait for a connection to a provider.</source>
        <translation>Wie lange auf eine Verbindung zum Provider gewartet wird.</translation>
    </message>
    <message>
        <source>How long a provider may take to begin its answer.</source>
        <translation>Wie lange ein Provider bis zum Beginn seiner Antwort brauchen darf.</translation>
    </message>
    <message>
        <source>Whether calls to a provider are limited, and the rest wait their turn.</source>
        <translation>Ob die Aufrufe an einen Provider begrenzt sind und die übrigen warten.</translation>
    </message>
    <message>
        <source>How many requests may wait for each provider, on each gateway.</source>
        <translation>Wie viele Anfragen je Provider und Gateway warten dürfen.</translation>
    </message>
    <message>
        <source>How many calls each gateway sends a provider at a time.</source>
        <translation>Wie viele Aufrufe jedes Gateway gleichzeitig an einen Provider sendet.</translation>
    </message>
    <message>
        <source>What happens to a request that finds the queue full.</source>
        <translation>Was mit einer Anfrage geschieht, wenn die Queue voll ist.</translation>
    </message>
    <message>
        <source>How long a request may wait for a place in the queue.</source>
        <translation>Wie lange eine Anfrage auf einen Platz in der Queue warten darf.</translation>
    </message>
    <message>
        <source>How often a failed request is sent again.</source>
        <translation>Wie oft eine fehlgeschlagene Anfrage erneut gesendet wird.</translation>
    </message>
    <message>
        <source>How long all that follows may take, with the whole response.</source>
        <translation>Wie lange alles Folgende samt der ganzen Antwort dauern darf.</translation>
    </message>
    <message>
        <source>The share of failures at which the breaker opens.</source>
        <translation>Der Fehleranteil, bei dem der Breaker öffnet.</translation>
    </message>
    <message>
        <source>How many results the breaker needs before it can open.</source>
        <translation>Wie viele Ergebnisse der Breaker braucht, bevor er öffnen kann.</translation>
    </message>
    <message>
        <source>How far back the breaker counts.</source>
        <translation>Wie weit der Breaker zurückzählt.</translation>
    </message>
    <message>
        <source>How long the open breaker rejects every request.</source>
        <translation>Wie lange der offene Breaker jede Anfrage ablehnt.</translation>
    </message>
    <message>
        <source>How many requests must succeed before the breaker closes.</source>
        <translation>Wie viele Anfragen gelingen müssen, bevor der Breaker schließt.</translation>
    </message>
    <message>
        <source>{0}: {1} → {2}</source>
        <translation>{0}: {1} → {2}</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>{0} meets the objective.</source>
        <translation>{0} erfüllt das SLO.</translation>
    </message>
    <message>
        <source>{0} misses the objective.</source>
        <translation>{0} verfehlt das SLO.</translation>
    </message>
    <message>
        <source>Seeds that meet it: {0} of {1}.</source>
        <translation>Seeds, die es erfüllen: {0} von {1}.</translation>
    </message>
    <message>
        <source>Do not rely on this: the machine could not keep up.</source>
        <translation>Nicht verlässlich: Der Rechner kam nicht mit.</translation>
    </message>
    <message>
        <source>No request succeeds.</source>
        <translation>Keine Anfrage ist erfolgreich.</translation>
    </message>
    <message>
        <source>No request arrived, so nothing was shown.</source>
        <translation>Es kam keine Anfrage an, daher ist nichts nachgewiesen.</translation>
    </message>
    <message>
        <source>The p99 latency is {0}, and the objective is {1}.</source>
        <translation>Die p99-Latenz beträgt {0}, das SLO erlaubt {1}.</translation>
    </message>
    <message>
        <source>The p99 time to the first token is {0}, and the objective is {1}.</source>
        <translation>Die p99-Zeit bis zum ersten Token beträgt {0}, das SLO erlaubt {1}.</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>p50 latency</source>
        <translation>p50-Latenz</translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation>p95-Latenz</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>p50 first token</source>
        <translation>p50 erstes Token</translation>
    </message>
    <message>
        <source>p95 first token</source>
        <translation>p95 erstes Token</translation>
    </message>
    <message>
        <source>p99 first token</source>
        <translation>p99 erstes Token</translation>
    </message>
    <message>
        <source>p50 queue wait</source>
        <translation>p50 Queue-Wartezeit</translation>
    </message>
    <message>
        <source>p95 queue wait</source>
        <translation>p95 Queue-Wartezeit</translation>
    </message>
    <message>
        <source>p99 queue wait</source>
        <translation>p99 Queue-Wartezeit</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Upstream calls per request</source>
        <translation>Upstream-Aufrufe/Anfrage</translation>
    </message>
    <message>
        <source>Wasted upstream calls</source>
        <translation>Vergebliche Upstream-Aufrufe</translation>
    </message>
    <message>
        <source>Calls for callers that had left</source>
        <translation>Aufrufe nach Client-Abbruch</translation>
    </message>
    <message>
        <source>Possible duplicate work</source>
        <translation>Mögliche Doppelarbeit</translation>
    </message>
    <message>
        <source>Retries before Retry-After</source>
        <translation>Retries vor Retry-After</translation>
    </message>
    <message>
        <source>Recovery after the fault</source>
        <translation>Erholung nach der Störung</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Queue-Länge</translation>
    </message>
    <message>
        <source>Upstream calls per second</source>
        <translation>Upstream-Aufrufe pro Sekunde</translation>
    </message>
    <message>
        <source>Requests per second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Sheds per second</source>
        <translation>Abweisungen pro Sekunde</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Shed: queue full</source>
        <translation>Abgewiesen: Queue voll</translation>
    </message>
    <message>
        <source>Shed: dropped</source>
        <translation>Abgewiesen: verworfen</translation>
    </message>
    <message>
        <source>Shed: no place in time</source>
        <translation>Abgewiesen: Warte-Timeout</translation>
    </message>
    <message>
        <source>Provider timed out</source>
        <translation>Provider-Timeout</translation>
    </message>
    <message>
        <source>Provider unreachable or reset</source>
        <translation>Provider unerreichbar oder Reset</translation>
    </message>
    <message>
        <source>Every target rate-limited</source>
        <translation>Alle Ziele am Rate-Limit</translation>
    </message>
    <message>
        <source>Every target failed</source>
        <translation>Alle Ziele fehlgeschlagen</translation>
    </message>
    <message>
        <source>Provider refused the key</source>
        <translation>Key vom Provider abgelehnt</translation>
    </message>
    <message>
        <source>No target left</source>
        <translation>Kein Ziel übrig</translation>
    </message>
    <message>
        <source>Provider&apos;s error passed on</source>
        <translation>Provider-Fehler durchgereicht</translation>
    </message>
    <message>
        <source>Stream cut short</source>
        <translation>Stream abgebrochen</translation>
    </message>
    <message>
        <source>Caller gave up</source>
        <translation>Client hat aufgegeben</translation>
    </message>
    <message>
        <source>{0} (live, middleware chain)</source>
        <translation>{0} (live, Middleware-Kette)</translation>
    </message>
    <message>
        <source>“{0}” at {1} comes after the last arrival: the scenario ends at {2}.</source>
        <translation>„{0}“ bei {1} liegt nach der letzten Ankunft: Das Szenario endet bei {2}.</translation>
    </message>
    <message>
        <source>The weights of “{0}” count only under the strategy weighted.</source>
        <translation>Die Gewichte von „{0}“ zählen nur bei der Strategie weighted.</translation>
    </message>
    <message>
        <source>Release {0} ignores the retries and timeouts of routes.</source>
        <translation>Release {0} ignoriert die Retries und Timeouts von Routen.</translation>
    </message>
    <message>
        <source>Retries that came before the provider&apos;s Retry-After allowed them: {0}.</source>
        <translation>Retries, die früher kamen, als das Retry-After des Providers erlaubte: {0}.</translation>
    </message>
    <message>
        <source>Calls that got no answer and were sent again, so they may be done and billed twice: {0}.</source>
        <translation>Aufrufe, die ohne Antwort blieben, erneut gesendet wurden und daher doppelt ausgeführt und abgerechnet sein können: {0}.</translation>
    </message>
    <message>
        <source>It had not recovered from the fault when the scenario ended.</source>
        <translation>Am Ende des Szenarios hatte sich das System noch nicht von der Störung erholt.</translation>
    </message>
    <message>
        <source>{0} of requests succeed, and the objective is {1}.</source>
        <translation>{0} der Anfragen sind erfolgreich, das SLO verlangt {1}.</translation>
    </message>
    <message>
        <source>documented release</source>
        <translation>dokumentiertes Release</translation>
    </message>
    <message>
        <source>release {0}</source>
        <translation>Release {0}</translation>
    </message>
    <message>
        <source>{0} (live, {1})</source>
        <translation>{0} (live, {1})</translation>
    </message>
    <message>
        <source>{0} (rolter program, {1})</source>
        <translation>{0} (rolter-Programm, {1})</translation>
    </message>
    <message>
        <source>{0} (simulated, {1})</source>
        <translation>{0} (simuliert, {1})</translation>
    </message>
    <message>
        <source>The p99 latency is not known.</source>
        <translation>Die p99-Latenz ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The p99 time to the first token is not known.</source>
        <translation>Die p99-Zeit bis zum ersten Token ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Route “{0}”: {1}</source>
        <translation>Route „{0}“: {1}</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more reasons.</source>
        <translation>
            <numerusform>Es gibt %Ln weiteren Grund.</numerusform>
            <numerusform>Es gibt %Ln weitere Gründe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backlog is still growing, so these figures will not hold.</source>
        <translation>Der Rückstau wächst noch, daher werden diese Werte nicht halten.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>{0} is not shown to meet the objective.</source>
        <translation>{0}: Es ist nicht belegt, dass das SLO erfüllt wird.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>never in {0} of {1}</source>
        <translation>nie in {0} von {1}</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>nicht belegt</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>Latency was still climbing when the scenario ended. Give it a longer duration to see where that leads.</source>
        <translation>Die Latenz stieg am Ende des Szenarios noch. Eine längere Dauer zeigt, wohin das führt.</translation>
    </message>
    <message>
        <source>The twin does not match what was measured. {0}</source>
        <translation>Der Zwilling stimmt nicht mit der Messung überein. {0}</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Release {0} ignores the concurrency caps of routes.</source>
        <translation>Release {0} ignoriert die Limits der Routen für gleichzeitige Anfragen.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: {0} requests a second against {1}. A provider&apos;s limit may lie in between.</source>
        <translation>Das geht über die gesehene Last hinaus: {0} Anfragen pro Sekunde statt {1}. Dazwischen kann das Limit eines Providers liegen.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: “{0}” gets {1} calls a second against {2}. It may have a limit in between.</source>
        <translation>Das geht über die gesehene Last hinaus: „{0}“ bekommt {1} Aufrufe pro Sekunde statt {2}. Dazwischen kann ein Limit liegen.</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} bis {1}</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>im Rauschen</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>fewer succeed</source>
        <translation>weniger gelingen</translation>
    </message>
    <message>
        <source>Over the route&apos;s cap</source>
        <translation>Über dem Limit der Route</translation>
    </message>
    <message>
        <source>Gateway lost, or another error of its own</source>
        <translation>Gateway ausgefallen oder anderer Gateway-Fehler</translation>
    </message>
    <message>
        <source>Possibly run twice</source>
        <translation>Evtl. doppelt ausgeführt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>{0} (simulated, middleware chain)</source>
        <translation>{0} (simuliert, Middleware-Kette)</translation>
    </message>
    <message>
        <source>POST or PATCH requests that reached a provider again after a call that may have done the work: {0}.</source>
        <translation>POST- oder PATCH-Anfragen, die nach einem womöglich schon ausgeführten Aufruf erneut einen Provider erreichten: {0}.</translation>
    </message>
    <message>
        <source>This goes beyond the failures that were seen: {0} of “{2}” succeed against {1}. If its callers retry, they add load that this forecast lacks.</source>
        <translation>Das geht über die beobachteten Fehler hinaus: Bei „{2}“ gelingen {0} gegenüber {1}. Wenn die Clients wiederholen, entsteht Last, die in dieser Prognose fehlt.</translation>
    </message>
    <message>
        <source>This goes beyond the waits that were seen: {0} against {1} for the first token of “{2}”. Its callers may give up in between.</source>
        <translation>Das geht über die beobachteten Wartezeiten hinaus: {0} gegenüber {1} bis zum ersten Token von „{2}“. Die Clients könnten dazwischen aufgeben.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: “{0}” has up to {1} calls open against {2}. It may have a limit in between.</source>
        <translation>Das geht über die beobachtete Last hinaus: „{0}“ hat bis zu {1} offene Aufrufe gegenüber {2}. Dazwischen könnte ein Limit liegen.</translation>
    </message>
    <message>
        <source>Turned away by an open breaker</source>
        <translation>Vom offenen Breaker abgelehnt</translation>
    </message>
    <message>
        <source>Idempotency key still in use</source>
        <translation>Idempotency-Key noch belegt</translation>
    </message>
    <message>
        <source>Callers may retry as the SDKs do.</source>
        <translation>Die Clients wiederholen vielleicht wie die SDKs.</translation>
    </message>
    <message>
        <source>Perhaps callers do not retry.</source>
        <translation>Die Clients wiederholen vielleicht nicht.</translation>
    </message>
    <message>
        <source>Providers may be {0} slower than the twin found.</source>
        <translation>Die Provider sind vielleicht {0} langsamer, als der Zwilling ermittelt hat.</translation>
    </message>
    <message>
        <source>The twin only guesses that callers retry, so each try counts as a request here. Tell it how often they do when you build it.</source>
        <translation>Der Zwilling vermutet nur, dass die Clients wiederholen, daher zählt hier jeder Versuch als Anfrage. Geben Sie beim Erstellen an, wie oft sie es tun.</translation>
    </message>
    <message>
        <source>{0} The objective is then not met.</source>
        <translation>{0} Dann ist das SLO nicht erfüllt.</translation>
    </message>
    <message>
        <source>{0} Success is then {1}, with a p95 of {2}.</source>
        <translation>{0} Der Erfolg liegt dann bei {1}, das p95 bei {2}.</translation>
    </message>
    <message>
        <source>A provider&apos;s errors may come from a rate limit.</source>
        <translation>Die Fehler eines Providers kommen vielleicht von einem Rate-Limit.</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Cannot write to the folder {0}.</source>
        <translation>In den Ordner {0} kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Another Spillway is running the sandbox in {0}.</source>
        <translation>Eine andere Spillway-Instanz betreibt die Sandbox in {0}.</translation>
    </message>
    <message>
        <source>Its control plane is at {0}.</source>
        <translation>Die zugehörige Control Plane läuft unter {0}.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway did not take the stored policy.</source>
        <translation>Das Gateway der Sandbox hat die gespeicherte Policy nicht übernommen.</translation>
    </message>
    <message>
        <source>Demo traffic</source>
        <translation>Demo-Traffic</translation>
    </message>
    <message>
        <source>The sandbox has one gateway, so it plays 1/{0} of the traffic and of the providers&apos; limits.</source>
        <translation>Die Sandbox hat ein Gateway und spielt daher 1/{0} des Traffics und der Limits der Provider ab.</translation>
    </message>
    <message>
        <source>Only the first hour is played.</source>
        <translation>Nur die erste Stunde wird abgespielt.</translation>
    </message>
    <message>
        <source>The scenario&apos;s policy changes are left out: the saved policy is in force.</source>
        <translation>Die Policy-Änderungen des Szenarios entfallen: Es gilt die gespeicherte Policy.</translation>
    </message>
    <message>
        <source>The scenario&apos;s gateway outages are left out.</source>
        <translation>Die Gateway-Ausfälle des Szenarios entfallen.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway behaves as documented, not as the scenario&apos;s release.</source>
        <translation>Das Gateway der Sandbox verhält sich wie dokumentiert, nicht wie das Release des Szenarios.</translation>
    </message>
    <message>
        <source>The sandbox plays up to {0} requests a second, and this scenario has {1} for each gateway. Lower its traffic, or rehearse it in the Lab.</source>
        <translation>Die Sandbox spielt bis zu {0} Anfragen pro Sekunde ab, dieses Szenario hat {1} pro Gateway. Verringern Sie den Traffic oder nutzen Sie das Labor.</translation>
    </message>
    <message>
        <source>The sandbox is playing no provider “{0}”.</source>
        <translation>Im laufenden Szenario der Sandbox gibt es keinen Provider „{0}“.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway did not take the scenario&apos;s routes.</source>
        <translation>Das Gateway der Sandbox hat die Routen des Szenarios nicht übernommen.</translation>
    </message>
    <message>
        <source>The sandbox is not playing.</source>
        <translation>Die Sandbox spielt nichts ab.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>policy change</source>
        <translation>Policy-Änderung</translation>
    </message>
    <message>
        <source>{0} spike</source>
        <translation>Lastspitze {0}</translation>
    </message>
    <message>
        <source>{0} burst</source>
        <translation>Burst {0}</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>hängt</translation>
    </message>
    <message>
        <source>refuses connections</source>
        <translation>lehnt Verbindungen ab</translation>
    </message>
    <message>
        <source>stalls connections</source>
        <translation>hält Verbindungen hin</translation>
    </message>
    <message>
        <source>resets calls</source>
        <translation>sendet Resets</translation>
    </message>
    <message>
        <source>{0}× slower</source>
        <translation>{0}× langsamer</translation>
    </message>
    <message>
        <source>cuts streams</source>
        <translation>bricht Streams ab</translation>
    </message>
    <message>
        <source>Expected a whole number, in digits only.</source>
        <translation>Erwartet wird eine ganze Zahl, nur aus Ziffern.</translation>
    </message>
    <message>
        <source>Expected a number, with a point before any decimals.</source>
        <translation>Erwartet wird eine Zahl, mit Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Give a mean alone, or a median and a p99.</source>
        <translation>Geben Sie entweder nur mean an oder median und p99.</translation>
    </message>
    <message>
        <source>A trace needs either a file or rows.</source>
        <translation>Ein Trace braucht entweder file oder rows.</translation>
    </message>
    <message>
        <source>This does not go with the effect “{0}”.</source>
        <translation>Das passt nicht zum Effekt „{0}“.</translation>
    </message>
    <message>
        <source>This is not a scenario: it needs traffic, routes and providers.</source>
        <translation>Das ist kein Szenario: Es braucht traffic, routes und providers.</translation>
    </message>
    <message>
        <source>This scenario is of version {0}, and this Spillway reads version {1}. Update Spillway to open it.</source>
        <translation>Dieses Szenario hat Version {0}, dieses Spillway liest Version {1}. Aktualisieren Sie Spillway, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation>Geben Sie eine ganze Zahl von {0} bis {1} ein.</translation>
    </message>
    <message>
        <source>Enter a number from {0} to {1}.</source>
        <translation>Geben Sie eine Zahl von {0} bis {1} ein.</translation>
    </message>
    <message>
        <source>Enter a share above 0 and up to 1, which is 100%.</source>
        <translation>Geben Sie einen Anteil über 0 und bis 1 (100&#xa0;%) ein.</translation>
    </message>
    <message>
        <source>Enter a time from {0} to {1}.</source>
        <translation>Geben Sie eine Zeit von {0} bis {1} ein.</translation>
    </message>
    <message>
        <source>Enter whole seconds.</source>
        <translation>Geben Sie ganze Sekunden ein.</translation>
    </message>
    <message>
        <source>Enter a name of up to 120 bytes, on one line and without spaces around it.</source>
        <translation>Geben Sie einen einzeiligen Namen mit bis zu 120 Byte ein, ohne Leerzeichen am Anfang und Ende.</translation>
    </message>
    <message>
        <source>This name is already taken.</source>
        <translation>Dieser Name ist bereits vergeben.</translation>
    </message>
    <message>
        <source>The p99 cannot be below the median.</source>
        <translation>Das p99 darf nicht unter dem Median liegen.</translation>
    </message>
    <message>
        <source>The p99 can be 10,000 times the median at most.</source>
        <translation>Das p99 darf höchstens das 10.000-Fache des Medians sein.</translation>
    </message>
    <message>
        <source>Enter a time after that of the step before.</source>
        <translation>Geben Sie eine Zeit nach der vorigen Stufe ein.</translation>
    </message>
    <message>
        <source>Choose a trace that has requests.</source>
        <translation>Wählen Sie einen Trace, der Anfragen enthält.</translation>
    </message>
    <message>
        <source>No route serves the model “{0}”.</source>
        <translation>Keine Route bedient das Modell „{0}“.</translation>
    </message>
    <message>
        <source>Give a rate or a trace, not both.</source>
        <translation>Geben Sie eine Rate oder einen Trace an, nicht beides.</translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation>Es gibt keinen Provider namens „{0}“.</translation>
    </message>
    <message>
        <source>A fault must end after it starts.</source>
        <translation>Eine Störung muss nach ihrem Beginn enden.</translation>
    </message>
    <message>
        <source>Refused and stalled connections hit every call. For a share, use a reset or a hang.</source>
        <translation>Abgelehnte und hingehaltene Verbindungen treffen jeden Aufruf. Wählen Sie für einen Anteil Resets oder Hängen.</translation>
    </message>
    <message>
        <source>“{0}” limits tokens a minute, so say how many a request has.</source>
        <translation>„{0}“ begrenzt die Tokens pro Minute. Geben Sie daher an, wie viele eine Anfrage hat.</translation>
    </message>
    <message>
        <source>Enter a time after that of the change before.</source>
        <translation>Geben Sie eine Zeit nach der vorigen Änderung ein.</translation>
    </message>
    <message>
        <source>Set a field, or restore the rehearsed policy.</source>
        <translation>Setzen Sie ein Feld oder stellen Sie die getestete Policy wieder her.</translation>
    </message>
    <message>
        <source>No request arrives before the scenario ends.</source>
        <translation>Vor dem Ende des Szenarios kommt keine Anfrage an.</translation>
    </message>
    <message>
        <source>The trace spans more than a year. Check its time unit, or give a duration.</source>
        <translation>Der Trace umfasst mehr als ein Jahr. Prüfen Sie seine Zeiteinheit oder geben Sie eine Dauer an.</translation>
    </message>
    <message>
        <source>Give a duration. Only traces bring their own.</source>
        <translation>Geben Sie eine Dauer an. Nur Traces bringen ihre eigene mit.</translation>
    </message>
    <message>
        <source>Add some traffic.</source>
        <translation>Fügen Sie Traffic hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds up to %Ln rows itself. Put more in a file.</source>
        <translation>
            <numerusform>Ein Szenario fasst selbst bis zu %Ln Zeile. Legen Sie mehr in einer Datei ab.</numerusform>
            <numerusform>Ein Szenario fasst selbst bis zu %Ln Zeilen. Legen Sie mehr in einer Datei ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>Eine Route braucht 1 bis %Ln Ziel.</numerusform>
            <numerusform>Eine Route braucht 1 bis %Ln Ziele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A run can have %Ln requests at most, and this one has {0}.</source>
        <translation>
            <numerusform>Ein Lauf darf höchstens %Ln Anfrage haben, dieser hat {0}.</numerusform>
            <numerusform>Ein Lauf darf höchstens %Ln Anfragen haben, dieser hat {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln routes at most.</source>
        <translation>
            <numerusform>Ein Szenario darf höchstens %Ln Route haben.</numerusform>
            <numerusform>Ein Szenario darf höchstens %Ln Routen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln providers at most.</source>
        <translation>
            <numerusform>Ein Szenario darf höchstens %Ln Provider haben.</numerusform>
            <numerusform>Ein Szenario darf höchstens %Ln Provider haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trace has no time to the first token. Set first_token_column to “{0}” if the calls did not stream.</source>
        <translation>Der Trace hat keine Zeit bis zum ersten Token. Setzen Sie first_token_column auf „{0}“, wenn die Aufrufe nicht gestreamt haben.</translation>
    </message>
    <message>
        <source>No row has recorded times and a “{0}” that means success. To take every row, set status_column to none.</source>
        <translation>Keine Zeile hat aufgezeichnete Zeiten und in „{0}“ einen Erfolg. Um jede Zeile zu nehmen, setzen Sie status_column auf none.</translation>
    </message>
    <message>
        <source>The trace has no recorded times. Set first_token_column and latency_column.</source>
        <translation>Der Trace hat keine aufgezeichneten Zeiten. Setzen Sie first_token_column und latency_column.</translation>
    </message>
    <message>
        <source>The trace has more than {0} requests a second. Check its rate_unit.</source>
        <translation>Der Trace hat mehr als {0} Anfragen pro Sekunde. Prüfen Sie seine rate_unit.</translation>
    </message>
    <message numerus="yes">
        <source>“{0}” needs {1}, which the trace lacks for %Ln request(s). Give a number for those, or set the trace&apos;s {1}_column.</source>
        <translation>
            <numerusform>„{0}“ braucht {1}, was dem Trace für %Ln Anfrage fehlt. Geben Sie dafür eine Zahl an, oder setzen Sie {1}_column des Trace.</numerusform>
            <numerusform>„{0}“ braucht {1}, was dem Trace für %Ln Anfragen fehlt. Geben Sie dafür eine Zahl an, oder setzen Sie {1}_column des Trace.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter a share from 0 to 1, which is 100%.</source>
        <translation>Geben Sie einen Anteil von 0 bis 1 (100&#xa0;%) ein.</translation>
    </message>
    <message>
        <source>Expected mean, median or a percentile, such as p50 or p99.9.</source>
        <translation>Erwartet wird mean, median oder ein Perzentil wie p50 oder p99.9.</translation>
    </message>
    <message>
        <source>goes silent in mid-stream</source>
        <translation>verstummt mitten im Stream</translation>
    </message>
    <message>
        <source>gateway {0} restarts</source>
        <translation>Gateway {0} startet neu</translation>
    </message>
    <message>
        <source>gateway {0} is lost</source>
        <translation>Gateway {0} fällt aus</translation>
    </message>
    <message>
        <source>A fault needs a status, a slowdown or an effect: hang, refuse, stall, reset, cut or silence.</source>
        <translation>Eine Störung braucht status, slowdown oder effect: hang, refuse, stall, reset, cut oder silence.</translation>
    </message>
    <message>
        <source>Only agents have a think time.</source>
        <translation>Nur Agenten haben eine Denkzeit.</translation>
    </message>
    <message numerus="yes">
        <source>Give from 2 to %Ln percentiles, such as p50: 400ms, p99: 3s.</source>
        <translation>
            <numerusform>Geben Sie 2 bis %Ln Perzentil an, etwa p50: 400ms, p99: 3s.</numerusform>
            <numerusform>Geben Sie 2 bis %Ln Perzentile an, etwa p50: 400ms, p99: 3s.</numerusform>
        </translation>
    </message>
    <message>
        <source>A percentile lies above p0 and below p100, and its time is a day at most.</source>
        <translation>Ein Perzentil liegt über p0 und unter p100, und seine Zeit beträgt höchstens einen Tag.</translation>
    </message>
    <message>
        <source>Give each percentile once, with a time no shorter than that of the one below.</source>
        <translation>Geben Sie jedes Perzentil einmal an, mit mindestens der Zeit des nächstniedrigeren.</translation>
    </message>
    <message>
        <source>Give a rate, bursts, agents or a trace.</source>
        <translation>Geben Sie eine Rate, Bursts, Agenten oder einen Trace an.</translation>
    </message>
    <message numerus="yes">
        <source>With the scale, there can be %Ln agents at most.</source>
        <translation>
            <numerusform>Mit dem Faktor ist höchstens %Ln Agent möglich.</numerusform>
            <numerusform>Mit dem Faktor sind höchstens %Ln Agenten möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gateway cannot be back before it is lost.</source>
        <translation>Ein Gateway kann nicht vor seinem Ausfall zurück sein.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>the disk is full, or a quota is used up</source>
        <translation>der Datenträger ist voll oder ein Kontingent erschöpft</translation>
    </message>
    <message>
        <source>{0} is damaged or is not Spillway&apos;s. It was left as it is: restore it from a backup, or move it away to start afresh.</source>
        <translation>{0} ist beschädigt oder stammt nicht von Spillway. Die Datei blieb unverändert: Stellen Sie sie aus einem Backup wieder her oder verschieben Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Cannot open {0}: {1}.</source>
        <translation>{0} kann nicht geöffnet werden: {1}.</translation>
    </message>
    <message>
        <source>{0} was written by a newer Spillway (format {1}; this one reads {2}). It was left as it is: update Spillway, or use another data folder.</source>
        <translation>{0} stammt von einem neueren Spillway (Format {1}; dieses liest {2}). Die Datei blieb unverändert: Aktualisieren Sie Spillway oder verwenden Sie einen anderen Datenordner.</translation>
    </message>
    <message>
        <source>Cannot use {0}: {1}.</source>
        <translation>{0} kann nicht verwendet werden: {1}.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} kann nicht geschrieben werden: {1}.</translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}.</source>
        <translation>Der Ordner {0} kann nicht angelegt werden: {1}.</translation>
    </message>
    <message>
        <source>{0} may hold edits, which would be lost.</source>
        <translation>{0} enthält womöglich Änderungen, die verloren gingen.</translation>
    </message>
    <message>
        <source>{0} has its own policy, whose values would change. The rest of the file stays.</source>
        <translation>{0} hat eine eigene Policy, deren Werte sich ändern würden. Der Rest der Datei bleibt erhalten.</translation>
    </message>
    <message>
        <source>{0} is a file of another kind, and all of it would be lost.</source>
        <translation>{0} ist eine Datei anderer Art und ginge ganz verloren.</translation>
    </message>
    <message>
        <source>“{0}” is not the name of a file.</source>
        <translation>„{0}“ ist nicht der Name einer Datei.</translation>
    </message>
    <message>
        <source>{0}: There is no such folder.</source>
        <translation>{0}: Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>{0}: The file or its folder is read-only.</source>
        <translation>{0}: Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>{0} changed in the meantime, so it was left as it is.</source>
        <translation>{0} wurde inzwischen geändert und bleibt daher, wie es ist.</translation>
    </message>
    <message>
        <source>The policy in {0} cannot be changed safely, so it was left as it is.</source>
        <translation>Die Policy in {0} lässt sich nicht sicher ändern. Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>{0}: Only a policy or a chain can be written as TOML. Choose another ending.</source>
        <translation>{0}: Nur eine Policy oder eine Kette lässt sich als TOML schreiben. Wählen Sie eine andere Endung.</translation>
    </message>
    <message>
        <source>{0} has format {1}, which this Spillway cannot convert. It was left as it is.</source>
        <translation>{0} hat das Format {1}, das dieses Spillway nicht umwandeln kann. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>Unsaved edits last only until you quit.</source>
        <translation>Ungespeicherte Änderungen bleiben nur bis zum Beenden erhalten.</translation>
    </message>
    <message>
        <source>{0} is damaged or from a newer Spillway, and was left as it is. Move it away to start afresh.</source>
        <translation>{0} ist beschädigt oder stammt von einem neueren Spillway und blieb unverändert. Verschieben Sie die Datei, um neu anzufangen.</translation>
    </message>
</context>
<context>
    <name>TestGateway</name>
    <message>
        <source>“{0}” is not a status from 200 to 599, hang, reset or cut.</source>
        <translation>„{0}“ ist weder ein Status von 200 bis 599 noch hang, reset oder cut.</translation>
    </message>
    <message>
        <source>The key in the file is not sent. Name its variable with api_key_env.</source>
        <translation>Der Key in der Datei wird nicht gesendet. Nennen Sie seine Variable mit api_key_env.</translation>
    </message>
    <message>
        <source>Its key&apos;s environment variable is not set, so no key is sent.</source>
        <translation>Die Umgebungsvariable für seinen Key ist nicht gesetzt, daher wird kein Key gesendet.</translation>
    </message>
    <message>
        <source>The key&apos;s environment variable was not set when Spillway started. Give its name, such as OPENAI_API_KEY, never the key itself.</source>
        <translation>Die Umgebungsvariable für den Key war beim Start von Spillway nicht gesetzt. Geben Sie ihren Namen an, z.&#xa0;B. OPENAI_API_KEY, nie den Key selbst.</translation>
    </message>
    <message>
        <source>The burst was stopped, because it could now reach a real provider.</source>
        <translation>Der Burst wurde gestoppt, da er jetzt einen echten Provider erreichen könnte.</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>Das Gateway läuft nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Enter from 1 to %Ln answers, such as 503, 503, 200.</source>
        <translation>
            <numerusform>Geben Sie 1 bis %Ln Antwort ein, z.&#xa0;B. 503, 503, 200.</numerusform>
            <numerusform>Geben Sie 1 bis %Ln Antworten ein, z.&#xa0;B. 503, 503, 200.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A burst that can reach a real provider needs your consent, and has %Ln requests at most.</source>
        <translation>
            <numerusform>Ein Burst, der einen echten Provider erreichen kann, braucht Ihre Zustimmung und hat höchstens %Ln Anfrage.</numerusform>
            <numerusform>Ein Burst, der einen echten Provider erreichen kann, braucht Ihre Zustimmung und hat höchstens %Ln Anfragen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>retried: this status is retryable</source>
        <translation>Retry: Status ist wiederholbar</translation>
    </message>
    <message>
        <source>retried: there was no response</source>
        <translation>Retry: keine Antwort</translation>
    </message>
    <message>
        <source>not retried: this status is not retryable</source>
        <translation>kein Retry: Status ist nicht wiederholbar</translation>
    </message>
    <message>
        <source>not retried: retries are off</source>
        <translation>kein Retry: Retries sind aus</translation>
    </message>
    <message>
        <source>not retried: all retries are used up</source>
        <translation>kein Retry: alle Retries verbraucht</translation>
    </message>
    <message>
        <source>not retried: every target has been tried</source>
        <translation>kein Retry: alle Ziele schon versucht</translation>
    </message>
    <message>
        <source>not retried: {0} without Idempotency-Key</source>
        <translation>kein Retry: {0} ohne Idempotency-Key</translation>
    </message>
    <message>
        <source>not retried: the body is larger than max_body_size</source>
        <translation>kein Retry: Body größer als max_body_size</translation>
    </message>
    <message>
        <source>not retried: the body&apos;s length is unknown</source>
        <translation>kein Retry: Länge des Bodys unbekannt</translation>
    </message>
    <message>
        <source>not retried: WebSocket upgrade</source>
        <translation>kein Retry: WebSocket-Upgrade</translation>
    </message>
    <message>
        <source>not retried: the keyed request may already have run</source>
        <translation>kein Retry: Anfrage mit Key lief womöglich schon</translation>
    </message>
    <message>
        <source>the caller left</source>
        <translation>Client hat abgebrochen</translation>
    </message>
    <message>
        <source>stopped: the timeout expired</source>
        <translation>gestoppt: Timeout abgelaufen</translation>
    </message>
    <message>
        <source>exponential backoff with jitter</source>
        <translation>exponentieller Backoff mit Jitter</translation>
    </message>
    <message>
        <source>as long as Retry-After asked</source>
        <translation>so lange, wie Retry-After verlangte</translation>
    </message>
    <message>
        <source>the longest wait allowed, shorter than Retry-After asked</source>
        <translation>längste erlaubte Wartezeit, kürzer als Retry-After</translation>
    </message>
    <message>
        <source>every worker was busy</source>
        <translation>alle Worker waren belegt</translation>
    </message>
    <message>
        <source>shed, never retried: the queue was full</source>
        <translation>abgewiesen, ohne Retry: Queue war voll</translation>
    </message>
    <message>
        <source>shed, never retried: no place came free in time</source>
        <translation>abgewiesen, ohne Retry: kein Platz wurde rechtzeitig frei</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick had been tried</source>
        <translation>Ziel laut Strategie war schon versucht</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was cooling down</source>
        <translation>Ziel laut Strategie war im Cooldown</translation>
    </message>
    <message>
        <source>the breaker of the strategy&apos;s pick was open</source>
        <translation>Ziel laut Strategie hatte einen offenen Breaker</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was failing its health checks</source>
        <translation>Ziel laut Strategie bestand die Health-Checks nicht</translation>
    </message>
    <message>
        <source>no target was healthy, so one was tried anyway</source>
        <translation>kein Ziel war intakt, daher wurde trotzdem eines versucht</translation>
    </message>
    <message>
        <source>cut off by the upstream; a started response is never retried</source>
        <translation>vom Upstream abgebrochen; nach Beginn der Antwort kein Retry</translation>
    </message>
    <message>
        <source>refused: the circuit breaker is open</source>
        <translation>abgelehnt: Circuit Breaker ist offen</translation>
    </message>
    <message>
        <source>replayed the stored response for this key</source>
        <translation>gespeicherte Antwort für diesen Key geliefert</translation>
    </message>
    <message>
        <source>refused: a request with this key is still running</source>
        <translation>abgelehnt: eine Anfrage mit diesem Key läuft noch</translation>
    </message>
    <message>
        <source>refused: this key was used for a different request</source>
        <translation>abgelehnt: Key wurde für eine andere Anfrage verwendet</translation>
    </message>
    <message>
        <source>could not connect</source>
        <translation>keine Verbindung</translation>
    </message>
    <message>
        <source>connect timeout</source>
        <translation>Verbindungs-Timeout</translation>
    </message>
    <message>
        <source>connection closed</source>
        <translation>Verbindung geschlossen</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>Timeout</translation>
    </message>
</context>
<context>
    <name>Trace column</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Eingabe-Tokens</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Tokens</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Sample weight</source>
        <translation>Stichprobengewicht</translation>
    </message>
    <message>
        <source>Cache hit</source>
        <translation>Cache-Treffer</translation>
    </message>
</context>
<context>
    <name>Trace file</name>
    <message>
        <source>“{0}” is not a sample weight.</source>
        <translation>„{0}“ ist kein Sampling-Gewicht.</translation>
    </message>
    <message>
        <source>The trace has no requests.</source>
        <translation>Der Trace enthält keine Anfragen.</translation>
    </message>
    <message>
        <source>The trace has no requests for “{0}”.</source>
        <translation>Der Trace enthält keine Anfragen für „{0}“.</translation>
    </message>
    <message>
        <source>The times change between dates and numbers at “{0}”.</source>
        <translation>Bei „{0}“ wechseln die Zeiten zwischen Datum und Zahl.</translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a number from 0 up.</source>
        <translation>„{0}“ in der Spalte {1} ist keine Zahl ab 0.</translation>
    </message>
    <message>
        <source>A quote opens here and never closes.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>Expected an object with a time.</source>
        <translation>Erwartet wird ein Objekt mit einer Zeit.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}</source>
        <translation>Das ist kein gültiges JSON: {0}</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Unpack it, or save it as CSV in UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Entpacken Sie die Datei oder speichern Sie sie als CSV in UTF-8.</translation>
    </message>
    <message numerus="yes">
        <source>A trace can have %Ln requests at most.</source>
        <translation>
            <numerusform>Ein Trace darf höchstens %Ln Anfrage haben.</numerusform>
            <numerusform>Ein Trace darf höchstens %Ln Anfragen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cells, but the header has {0}.</source>
        <translation>
            <numerusform>Diese Zeile hat %Ln Zelle, die Kopfzeile aber {0}.</numerusform>
            <numerusform>Diese Zeile hat %Ln Zellen, die Kopfzeile aber {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A table of rates needs rows for two times at least.</source>
        <translation>Eine Tabelle von Raten braucht Zeilen für mindestens zwei Zeitpunkte.</translation>
    </message>
    <message>
        <source>“{0}” could count requests a second, a minute or an hour, in each row, or as a running total. Set rate_unit to s, min, h, row or total.</source>
        <translation>„{0}“ könnte Anfragen pro Sekunde, Minute oder Stunde, je Zeile oder als laufende Summe zählen. Setzen Sie rate_unit auf s, min, h, row oder total.</translation>
    </message>
    <message>
        <source>This is not a line of an access log.</source>
        <translation>Dies ist keine Zeile eines Zugriffs-Logs.</translation>
    </message>
    <message>
        <source>The column {0} does not say its unit. Set latency_unit to s or ms.</source>
        <translation>Die Spalte {0} nennt ihre Einheit nicht. Setzen Sie latency_unit auf s oder ms.</translation>
    </message>
    <message>
        <source>The mark in “{0}” could group thousands or start decimals. Save the numbers without grouping, and with commas between cells.</source>
        <translation>Das Zeichen in „{0}“ könnte Tausender gruppieren oder Dezimalstellen einleiten. Speichern Sie die Zahlen ohne Gruppierung und mit Kommas zwischen den Zellen.</translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a time. Write a plain number, or a date and a time such as 2026-11-16 18:17:03.98.</source>
        <translation>„{0}“ in der Spalte {1} ist keine Zeit. Schreiben Sie eine einfache Zahl oder Datum und Uhrzeit wie 2026-11-16 18:17:03.98.</translation>
    </message>
    <message>
        <source>The times in “{0}” span {1} or {2}, depending on their unit. Set time_unit to {3} or {4}.</source>
        <translation>Die Zeiten in „{0}“ umfassen je nach Einheit {1} oder {2}. Setzen Sie time_unit auf {3} oder {4}.</translation>
    </message>
    <message>
        <source>The times in “{0}” span more than 100 years. Check time_unit.</source>
        <translation>Die Zeiten in „{0}“ umfassen mehr als 100 Jahre. Prüfen Sie time_unit.</translation>
    </message>
    <message numerus="yes">
        <source>A trace can have %Ln columns at most.</source>
        <translation>
            <numerusform>Ein Trace kann höchstens %Ln Spalte haben.</numerusform>
            <numerusform>Ein Trace kann höchstens %Ln Spalten haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column named model, which only_model needs. Set model_column to one of {0}.</source>
        <translation>Es gibt keine Spalte namens model, die only_model braucht. Setzen Sie model_column auf eine von {0}.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message>
        <source>The columns {0} are equally likely. Set {1} to one of them.</source>
        <translation>Die Spalten {0} sind gleich wahrscheinlich. Setzen Sie {1} auf eine davon.</translation>
    </message>
    <message>
        <source>No column is named “{0}”. There are {1}.</source>
        <translation>Keine Spalte heißt „{0}“. Es gibt {1}.</translation>
    </message>
    <message>
        <source>No column holds the time of arrival. Set time_column to one of {0}.</source>
        <translation>Keine Spalte enthält die Ankunftszeit. Setzen Sie time_column auf eine von {0}.</translation>
    </message>
    <message>
        <source>Each row could be a request, or a rate. Set rate_column to none, or to one of {0}.</source>
        <translation>Jede Zeile könnte eine Anfrage oder eine Rate sein. Setzen Sie rate_column auf none oder auf eine von {0}.</translation>
    </message>
    <message>
        <source>A unit cannot be zero.</source>
        <translation>Eine Einheit kann nicht null sein.</translation>
    </message>
    <message>
        <source>Choose one of: {0}.</source>
        <translation>Wählen Sie eines von: {0}.</translation>
    </message>
    <message>
        <source>The day and the month of “{0}” could be swapped. Set date_order to day_first or month_first.</source>
        <translation>Tag und Monat in „{0}“ könnten vertauscht sein. Setzen Sie date_order auf day_first oder month_first.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the times in “{0}” to six digits or fewer. Use the original file, or format that column as whole numbers.</source>
        <translation>Eine Tabellenkalkulation hat die Zeiten in „{0}“ auf höchstens sechs Stellen gerundet. Verwenden Sie die Originaldatei, oder formatieren Sie die Spalte als ganze Zahlen.</translation>
    </message>
</context>
<context>
    <name>Trace reading</name>
    <message>
        <source>requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>requests a minute</source>
        <translation>Anfragen pro Minute</translation>
    </message>
    <message>
        <source>requests an hour</source>
        <translation>Anfragen pro Stunde</translation>
    </message>
    <message>
        <source>requests in each row</source>
        <translation>Anfragen je Zeile</translation>
    </message>
    <message>
        <source>a running total</source>
        <translation>eine laufende Summe</translation>
    </message>
    <message>
        <source>dates, day first</source>
        <translation>Datum, Tag zuerst</translation>
    </message>
    <message>
        <source>dates, month first</source>
        <translation>Datum, Monat zuerst</translation>
    </message>
    <message>
        <source>clock time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in {0}: {1} a second on average, {2} at the peak.</source>
        <translation>
            <numerusform>%Ln Anfrage in {0}: im Mittel {1} pro Sekunde, in der Spitze {2}.</numerusform>
            <numerusform>%Ln Anfragen in {0}: im Mittel {1} pro Sekunde, in der Spitze {2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>Zugriffs-Log</translation>
    </message>
    <message numerus="yes">
        <source>{0}, %Ln row(s).</source>
        <translation>
            <numerusform>{0}, %Ln Zeile.</numerusform>
            <numerusform>{0}, %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}: “{1}”{2}.</source>
        <translation>{0}: „{1}“{2}.</translation>
    </message>
    <message>
        <source>No token counts.</source>
        <translation>Keine Token-Zahlen.</translation>
    </message>
    <message>
        <source>Only rows of “{0}”.</source>
        <translation>Nur Zeilen von „{0}“.</translation>
    </message>
    <message>
        <source>Rows with the same time are spread over {0}.</source>
        <translation>Zeilen mit gleicher Zeit werden über {0} verteilt.</translation>
    </message>
    <message>
        <source>Trace in the scenario</source>
        <translation>Trace im Szenario</translation>
    </message>
</context>
<context>
    <name>Tuner</name>
    <message>
        <source>From {0} to {1}, {2} serve {3} requests/s together; “{4}” gets {5}.</source>
        <translation>Von {0} bis {1} bedienen {2} zusammen {3} Anfragen/s; „{4}“ erhält {5}.</translation>
    </message>
    <message>
        <source>From {0} to {1}, {2} serves {3} requests/s; “{4}” gets {5}.</source>
        <translation>Von {0} bis {1} bedient {2} nur {3} Anfragen/s; „{4}“ erhält {5}.</translation>
    </message>
    <message>
        <source>The providers are too slow even when healthy and with no queue. {0}</source>
        <translation>Die Provider sind zu langsam, selbst ohne Störung und ohne Queue. {0}</translation>
    </message>
    <message>
        <source>{0} of requests succeed too late.</source>
        <translation>{0} der Anfragen sind erfolgreich, aber zu spät.</translation>
    </message>
    <message>
        <source>{0} of requests end as “{1}”.</source>
        <translation>{0} der Anfragen enden mit „{1}“.</translation>
    </message>
    <message>
        <source>From {0} to {1}: {2}.</source>
        <translation>Von {0} bis {1}: {2}.</translation>
    </message>
    <message>
        <source>The limit is the calls that a gateway sends a provider at a time: {0}.</source>
        <translation>Der Engpass ist die Zahl der Aufrufe, die ein Gateway gleichzeitig an einen Provider sendet: {0}.</translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation>Wählen Sie mindestens ein Szenario.</translation>
    </message>
    <message>
        <source>The scenario “{0}” has no objective to tune for.</source>
        <translation>Das Szenario „{0}“ hat kein SLO, auf das sich optimieren ließe.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Some fields are locked. Unlocking them may help.</source>
        <translation>Einige Felder sind gesperrt. Sie zu entsperren kann helfen.</translation>
    </message>
    <message>
        <source>From {0} to {1}, “{4}” and the other routes to {2} get {5} requests/s together, and only {3} can be served.</source>
        <translation>Von {0} bis {1} erhalten „{4}“ und die anderen Routen zu {2} zusammen {5} Anfragen/s, bedient werden können aber nur {3}.</translation>
    </message>
    <message>
        <source>This header timeout gives up on slow calls and makes them again, for {0} of requests. Providers may bill both calls, and a model that is slower than those in the scenarios would be cut off.</source>
        <translation>Dieser Header-Timeout bricht bei {0} der Anfragen langsame Aufrufe ab und wiederholt sie. Provider berechnen womöglich beide Aufrufe, und ein Modell, das langsamer ist als die in den Szenarien, würde abgebrochen.</translation>
    </message>
    <message>
        <source>The callers of “{0}” give up after {1}, which is their SDK&apos;s timeout, and even a healthy provider often takes longer to begin its answer. Raise the callers&apos; timeout.</source>
        <translation>Die Clients von „{0}“ geben nach {1} auf, dem Timeout ihres SDK, und selbst ein intakter Provider braucht oft länger, bis er zu antworten beginnt. Erhöhen Sie den Timeout der Clients.</translation>
    </message>
    <message>
        <source>With the nearest policy: {0}</source>
        <translation>Mit der nächstbesten Policy: {0}</translation>
    </message>
    <message>
        <source>Release {0} sends each provider one call at a time while the queue is on, so this proposal has it off. The risk: nothing then limits the calls that reach a provider or the requests that a gateway holds, and nothing is shed in an overload.</source>
        <translation>Release {0} sendet bei aktiver Queue jedem Provider nur einen Aufruf gleichzeitig, daher schaltet dieser Vorschlag sie aus. Das Risiko: Nichts begrenzt dann die Aufrufe an einen Provider oder die Anfragen, die ein Gateway hält, und bei Überlast wird nichts abgewiesen.</translation>
    </message>
    <message>
        <source>The chain already meets the objective.</source>
        <translation>Die Kette erfüllt das SLO bereits.</translation>
    </message>
    <message>
        <source>The proposal meets the objective.</source>
        <translation>Der Vorschlag erfüllt das SLO.</translation>
    </message>
    <message>
        <source>No chain can be shown to meet the objective on a twin that does not match.</source>
        <translation>An einem Zwilling, der abweicht, lässt sich für keine Kette belegen, dass sie das SLO erfüllt.</translation>
    </message>
    <message>
        <source>No safe change to the chain was found that meets the objective. Nothing changes.</source>
        <translation>Es wurde keine sichere Änderung der Kette gefunden, die das SLO erfüllt. Nichts ändert sich.</translation>
    </message>
    <message>
        <source>No safe change to the chain was found that meets the objective. This is the nearest.</source>
        <translation>Es wurde keine sichere Änderung der Kette gefunden, die das SLO erfüllt. Diese kommt ihm am nächsten.</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} von {1}</translation>
    </message>
    <message>
        <source>The policy already meets the objective.</source>
        <translation>Die Policy erfüllt das SLO bereits.</translation>
    </message>
    <message>
        <source>No policy can be shown to meet the objective on a twin that does not match.</source>
        <translation>An einem Zwilling, der abweicht, lässt sich für keine Policy belegen, dass sie das SLO erfüllt.</translation>
    </message>
    <message>
        <source>No policy was found that meets the objective and harms no route. Nothing changes.</source>
        <translation>Es wurde keine Policy gefunden, die das SLO erfüllt und keiner Route schadet. Nichts ändert sich.</translation>
    </message>
    <message>
        <source>No policy was found that meets the objective and harms no route. This is the nearest.</source>
        <translation>Es wurde keine Policy gefunden, die das SLO erfüllt und keiner Route schadet. Diese kommt ihm am nächsten.</translation>
    </message>
    <message>
        <source>Without it, the other changes could make a request run twice.</source>
        <translation>Ohne sie könnten die anderen Änderungen eine Anfrage doppelt ausführen lassen.</translation>
    </message>
    <message>
        <source>Without it, the objective is missed. {0}</source>
        <translation>Ohne sie wird das SLO verfehlt. {0}</translation>
    </message>
    <message>
        <source>Without it, the objective is missed when rates or call times are a quarter off.</source>
        <translation>Ohne sie wird das SLO verfehlt, wenn Raten oder Aufrufzeiten um ein Viertel abweichen.</translation>
    </message>
    <message numerus="yes">
        <source>Without it, %Ln more drills fail.</source>
        <translation>
            <numerusform>Ohne sie scheitert %Ln weitere Übung.</numerusform>
            <numerusform>Ohne sie scheitern %Ln weitere Übungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, {0} of requests succeed and the p99 is {1}.</source>
        <translation>Ohne sie gelingen {0} der Anfragen, und p99 liegt bei {1}.</translation>
    </message>
    <message>
        <source>The chain meets the objective, but not with room to spare.</source>
        <translation>Die Kette erfüllt das SLO, aber ohne Reserve.</translation>
    </message>
    <message>
        <source>The saved policy meets the objective, but not with room to spare.</source>
        <translation>Die gespeicherte Policy erfüllt das SLO, aber ohne Reserve.</translation>
    </message>
    <message>
        <source>The chain does not meet the objective. {0}</source>
        <translation>Die Kette erfüllt das SLO nicht. {0}</translation>
    </message>
    <message>
        <source>The saved policy does not meet the objective. {0}</source>
        <translation>Die gespeicherte Policy erfüllt das SLO nicht. {0}</translation>
    </message>
    <message>
        <source>It holds when rates and call times are a quarter off.</source>
        <translation>Das gilt auch, wenn Raten und Aufrufzeiten um ein Viertel abweichen.</translation>
    </message>
    <message>
        <source>It does not hold when rates and call times are a quarter off, and no harmless change was found with which it does.</source>
        <translation>Das gilt nicht, wenn Raten und Aufrufzeiten um ein Viertel abweichen, und es wurde keine unschädliche Änderung gefunden, die das erreicht.</translation>
    </message>
    <message>
        <source>It still meets the objective with {0} the traffic.</source>
        <translation>Das SLO ist auch bei {0} so viel Traffic noch erfüllt.</translation>
    </message>
    <message>
        <source>It has no room for more traffic.</source>
        <translation>Für mehr Traffic bleibt keine Reserve.</translation>
    </message>
    <message>
        <source>No chain that was tried passes these drills: {0}.</source>
        <translation>Keine der ausprobierten Ketten besteht diese Übungen: {0}.</translation>
    </message>
    <message>
        <source>No policy that was tried passes these drills: {0}.</source>
        <translation>Keine der ausprobierten Policies besteht diese Übungen: {0}.</translation>
    </message>
    <message>
        <source>Requests that may have run twice: {0} before, {1} after.</source>
        <translation>Womöglich doppelt ausgeführte Anfragen: vorher {0}, nachher {1}.</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Failed or late</source>
        <translation>Fehler/zu spät</translation>
    </message>
    <message>
        <source>Calls a request</source>
        <translation>Aufrufe/Anfrage</translation>
    </message>
    <message>
        <source>without “{0}”</source>
        <translation>ohne „{0}“</translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation>Mit aktiver Queue</translation>
    </message>
    <message>
        <source>After an upgrade</source>
        <translation>Nach einem Upgrade</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Trade-off</translation>
    </message>
    <message>
        <source>Workers cannot cap the streams of “{0}”, because a worker is free again once an answer begins. A route&apos;s concurrency cap can.</source>
        <translation>Worker können die Streams von „{0}“ nicht begrenzen, da ein Worker wieder frei ist, sobald eine Antwort beginnt. Das Parallelitätslimit einer Route kann es.</translation>
    </message>
    <message>
        <source>Workers cannot cap the streams of “{0}”, because a worker is free again once an answer begins. A route&apos;s concurrency cap can, in a newer release.</source>
        <translation>Worker können die Streams von „{0}“ nicht begrenzen, da ein Worker wieder frei ist, sobald eine Antwort beginnt. Das Parallelitätslimit einer Route kann es, in einem neueren Release.</translation>
    </message>
    <message>
        <source>“{0}” cannot be locked. The tuner changes only these: {1}.</source>
        <translation>„{0}“ lässt sich nicht sperren. Der Tuner ändert nur diese: {1}.</translation>
    </message>
    <message>
        <source>“{0}” repeats a POST or PATCH that got no answer, so no timeout after it was shortened. Send such requests with a key, and list an idempotency after it.</source>
        <translation>„{0}“ wiederholt ein POST oder PATCH ohne Antwort, daher wurde kein Timeout dahinter verkürzt. Senden Sie solche Anfragen mit Key, und führen Sie dahinter eine idempotency auf.</translation>
    </message>
    <message>
        <source>“{0}” stays off, since requests could otherwise run twice.</source>
        <translation>„{0}“ bleibt aus, da Anfragen sonst doppelt ausgeführt werden könnten.</translation>
    </message>
    <message>
        <source>“{0}” also serves the router “{1}”, which no scenario takes, so its timeout was not shortened.</source>
        <translation>„{0}“ dient auch dem Router „{1}“, den kein Szenario nutzt, daher wurde der Timeout nicht verkürzt.</translation>
    </message>
    <message>
        <source>The change to “{0}” also reaches the router “{1}”, which no scenario takes.</source>
        <translation>Die Änderung an „{0}“ betrifft auch den Router „{1}“, den kein Szenario nutzt.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>Order ({0})</source>
        <translation>Reihenfolge ({0})</translation>
    </message>
    <message>
        <source>A request passes these from left to right.</source>
        <translation>Eine Anfrage durchläuft diese von links nach rechts.</translation>
    </message>
    <message>
        <source>With the nearest chain: {0}</source>
        <translation>Mit der nächstbesten Kette: {0}</translation>
    </message>
    <message>
        <source>A slow POST or PATCH with an Idempotency-Key would now be given up and sent again. No scenario sends one. If your callers do, list an idempotency after the retry.</source>
        <translation>Ein langsames POST oder PATCH mit Idempotency-Key würde jetzt aufgegeben und erneut gesendet. Kein Szenario sendet eines. Wenn Ihre Clients das tun, setzen Sie eine idempotency hinter den retry.</translation>
    </message>
    <message>
        <source>The scenario&apos;s own policy changes set these, whatever the policy says: {0}.</source>
        <translation>Die Policy-Änderungen des Szenarios legen dies fest, unabhängig von der Policy: {0}.</translation>
    </message>
</context>
<context>
    <name>Twin</name>
    <message>
        <source>{0} of requests succeeded, and {1} do in the twin.</source>
        <translation>{0} der Anfragen waren erfolgreich, im Zwilling sind es {1}.</translation>
    </message>
    <message>
        <source>The p95 latency was about {0}, and is {1} in the twin.</source>
        <translation>Die p95-Latenz lag bei etwa {0}, im Zwilling bei {1}.</translation>
    </message>
    <message>
        <source>All routes</source>
        <translation>Alle Routen</translation>
    </message>
    <message>
        <source>Route “{0}”</source>
        <translation>Route „{0}“</translation>
    </message>
    <message>
        <source>{0}: success {1} measured and {2} simulated; p95 {3} and {4}</source>
        <translation>{0}: Erfolg {1} gemessen und {2} simuliert; p95 {3} und {4}</translation>
    </message>
    <message>
        <source>{0}, from {1} to {2} into the range: {3}</source>
        <translation>{0}, von {1} bis {2} ab Beginn des Zeitraums: {3}</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics have been read twice yet. Wait a moment, or check the gateways&apos; addresses.</source>
        <translation>Noch von keinem Gateway wurden die Metriken zweimal gelesen. Warten Sie kurz oder prüfen Sie die Gateway-Adressen.</translation>
    </message>
    <message>
        <source>No request for a route has ended in that time. Send some traffic, or watch for longer.</source>
        <translation>In dieser Zeit endete keine Anfrage an eine Route. Senden Sie Traffic oder beobachten Sie länger.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>„{0}“</translation>
    </message>
    <message>
        <source>{0} requests a second, over {1} of the request log.</source>
        <translation>{0} Anfragen pro Sekunde, über {1} des Anfrage-Logs.</translation>
    </message>
    <message>
        <source>{0} requests a second, over {1} of the gateways&apos; metrics.</source>
        <translation>{0} Anfragen pro Sekunde, über {1} der Gateway-Metriken.</translation>
    </message>
    <message>
        <source>That is the latest part of the {0} that has traffic, no gap and the same gateways, and can be fitted in time.</source>
        <translation>Das ist der jüngste Teil der {0}, der Traffic, keine Lücke und dieselben Gateways hat und sich rechtzeitig anpassen lässt.</translation>
    </message>
    <message>
        <source>Things changed within the range. They go on as they were in its last {0}.</source>
        <translation>Im Zeitraum hat sich etwas geändert. Es geht weiter wie in seinen letzten {0}.</translation>
    </message>
    <message>
        <source>Requests come in the bursts that were seen.</source>
        <translation>Anfragen kommen in den gesehenen Bursts.</translation>
    </message>
    <message>
        <source>Requests come at random, at a steady rate.</source>
        <translation>Anfragen kommen zufällig, mit gleichbleibender Rate.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of {0} gateways were read. The others get the same traffic on top.</source>
        <translation>
            <numerusform>Nur %Ln von {0} Gateways wurde gelesen. Die anderen bekommen denselben Traffic dazu.</numerusform>
            <numerusform>Nur %Ln von {0} Gateways wurden gelesen. Die anderen bekommen denselben Traffic dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} takes {1} to the first token and {2} more to the last, on average and without queue wait. {3} of its requests stream.</source>
        <translation>{0} braucht {1} bis zum ersten Token und weitere {2} bis zum letzten, im Mittel und ohne Wartezeit in der Queue. {3} der Anfragen streamen.</translation>
    </message>
    <message>
        <source>{0} takes {1} to answer, on average and without queue wait.</source>
        <translation>{0} braucht {1} für eine Antwort, im Mittel und ohne Wartezeit in der Queue.</translation>
    </message>
    <message>
        <source>Callers of {0} give up after {1}.</source>
        <translation>Clients von {0} geben nach {1} auf.</translation>
    </message>
    <message>
        <source>The times of {0} are a guess, as none of their requests succeeded.</source>
        <translation>Die Zeiten von {0} sind geraten, da keine ihrer Anfragen erfolgreich war.</translation>
    </message>
    <message>
        <source>Callers of {0} wait {1}, as none was seen to give up.</source>
        <translation>Clients von {0} warten {1}, da keiner aufgegeben hat.</translation>
    </message>
    <message>
        <source>The config does not show {0}. The targets are those that the metrics suggest, taken in turn.</source>
        <translation>Die Konfiguration zeigt {0} nicht. Als Ziele dienen reihum die, auf die die Metriken hindeuten.</translation>
    </message>
    <message>
        <source>The metrics do not say which route lost requests, so that is a guess.</source>
        <translation>Die Metriken sagen nicht, welche Route Anfragen verlor; das ist eine Vermutung.</translation>
    </message>
    <message>
        <source>{0} refuses calls beyond about {1} at once.</source>
        <translation>{0} lehnt Aufrufe ab etwa {1} gleichzeitigen ab.</translation>
    </message>
    <message>
        <source>{0} refuses calls beyond about {1} a minute.</source>
        <translation>{0} lehnt Aufrufe ab etwa {1} pro Minute ab.</translation>
    </message>
    <message>
        <source>{0} slows down beyond about {1} calls at once.</source>
        <translation>{0} wird ab etwa {1} gleichzeitigen Aufrufen langsamer.</translation>
    </message>
    <message>
        <source>{0} fails {1} of its calls.</source>
        <translation>Bei {0} schlagen {1} der Aufrufe fehl.</translation>
    </message>
    <message>
        <source>{0} takes {1} times as long as before.</source>
        <translation>{0} braucht {1}-mal so lange wie zuvor.</translation>
    </message>
    <message>
        <source>From {0}: {1}</source>
        <translation>Ab {0}: {1}</translation>
    </message>
    <message>
        <source>The failures of {0} fit a limit about as well as a steady share. The likelier was taken; with more traffic the two would differ.</source>
        <translation>Zu den Fehlern von {0} passt ein Limit etwa so gut wie ein fester Anteil. Es gilt das Wahrscheinlichere; bei mehr Traffic unterscheiden sich beide.</translation>
    </message>
    <message>
        <source>Providers have no limit that left no trace in this time.</source>
        <translation>Provider haben kein Limit, das in dieser Zeit keine Spur hinterließ.</translation>
    </message>
    <message>
        <source>Measured: {0}</source>
        <translation>Gemessen: {0}</translation>
    </message>
    <message>
        <source>Assumed: {0}</source>
        <translation>Angenommen: {0}</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln routes, weights by the calls seen stand in for a strategy or standby target that the simulator lacks.</source>
        <translation>
            <numerusform>In %Ln Route ersetzen Gewichte nach den gesehenen Aufrufen eine Strategie oder ein Reserveziel, das der Simulator nicht kennt.</numerusform>
            <numerusform>In %Ln Routen ersetzen Gewichte nach den gesehenen Aufrufen eine Strategie oder ein Reserveziel, das der Simulator nicht kennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin of {0}</source>
        <translation>Zwilling von {0}</translation>
    </message>
    <message>
        <source>Release: {0}. {1}</source>
        <translation>Release: {0}. {1}</translation>
    </message>
    <message>
        <source>The objective is 99% success, as the deployment has none of its own.</source>
        <translation>Das SLO ist 99 % Erfolg, da das Deployment kein eigenes hat.</translation>
    </message>
    <message>
        <source>This deployment does not fit a scenario. {0}: {1}</source>
        <translation>Dieses Deployment passt in kein Szenario. {0}: {1}</translation>
    </message>
    <message>
        <source>Requests come at an even pace.</source>
        <translation>Die Anfragen kommen in gleichmäßigem Takt.</translation>
    </message>
    <message>
        <source>{0} leaves {1} of its calls unanswered.</source>
        <translation>{0} lässt {1} der Aufrufe unbeantwortet.</translation>
    </message>
    <message>
        <source>Callers of {0} do not retry, because a gateway sees a retry as a new request. Callers that do retry see more success than is forecast, unless their retries overload a provider.</source>
        <translation>Clients von {0} wiederholen nicht, denn ein Gateway sieht einen Retry als neue Anfrage. Clients, die doch wiederholen, haben mehr Erfolg als prognostiziert, sofern ihre Retries keinen Provider überlasten.</translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times, as you said.</source>
        <translation>
            <numerusform>Clients von {0} wiederholen %Ln-mal, wie Sie angegeben haben.</numerusform>
            <numerusform>Clients von {0} wiederholen %Ln-mal, wie Sie angegeben haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times: their arrivals follow failures.</source>
        <translation>
            <numerusform>Clients von {0} wiederholen %Ln-mal: Ihre Ankünfte folgen den Fehlern.</numerusform>
            <numerusform>Clients von {0} wiederholen %Ln-mal: Ihre Ankünfte folgen den Fehlern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retries were given for “{0}”, which is no route of this deployment.</source>
        <translation>Für „{0}“ wurden Retries angegeben, aber das ist keine Route dieses Deployments.</translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times. That is a guess from how arrivals follow failures.</source>
        <translation>
            <numerusform>Clients von {0} wiederholen %Ln-mal. Das ist eine Vermutung danach, wie Ankünfte den Fehlern folgen.</numerusform>
            <numerusform>Clients von {0} wiederholen %Ln-mal. Das ist eine Vermutung danach, wie Ankünfte den Fehlern folgen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>A duration cannot be negative.</source>
        <translation>Eine Dauer darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>{0} needs a unit, such as {0}s or {0}ms.</source>
        <translation>{0} braucht eine Einheit, z.&#xa0;B. {0}s oder {0}ms.</translation>
    </message>
    <message>
        <source>“{0}” is not a duration. Write it like 100ms, 1.5s or 1m30s.</source>
        <translation>„{0}“ ist keine Dauer. Schreiben Sie z.&#xa0;B. 100ms, 1.5s oder 1m30s.</translation>
    </message>
    <message>
        <source>A duration can be ten years at most.</source>
        <translation>Eine Dauer darf höchstens zehn Jahre betragen.</translation>
    </message>
    <message>
        <source>“{0}” is not a size. Write it like 512, 64KB or 1MB.</source>
        <translation>„{0}“ ist keine Größe. Schreiben Sie z.&#xa0;B. 512, 64KB oder 1MB.</translation>
    </message>
    <message>
        <source>A size can be 1024 GB at most.</source>
        <translation>Eine Größe darf höchstens 1024 GB betragen.</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} s</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} min</translation>
    </message>
    <message>
        <source>{0} h</source>
        <translation>{0} h</translation>
    </message>
</context>
<context>
    <name>spillway::cli::Tr</name>
    <message>
        <source>Where Spillway keeps its data</source>
        <translation>Wo Spillway seine Daten ablegt</translation>
    </message>
    <message>
        <source>Trust this certificate authority too</source>
        <translation>Auch dieser Zertifizierungsstelle vertrauen</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>Its key, if that is in another file</source>
        <translation>Sein Schlüssel, falls er in einer anderen Datei liegt</translation>
    </message>
    <message>
        <source>Send credentials to another host without TLS</source>
        <translation>Zugangsdaten ohne TLS an einen anderen Host senden</translation>
    </message>
    <message>
        <source>Read the saved deployment&apos;s token, or its password and code, from standard input</source>
        <translation>Token oder Passwort und Code des gespeicherten Deployments von der Standardeingabe lesen</translation>
    </message>
    <message>
        <source>The control plane; its token is in ROLTER_ADMIN_TOKEN</source>
        <translation>Die Control Plane; ihr Token steht in ROLTER_ADMIN_TOKEN</translation>
    </message>
    <message>
        <source>A saved deployment</source>
        <translation>Ein gespeichertes Deployment</translation>
    </message>
    <message>
        <source>Enter a port from 0 to 65535.</source>
        <translation>Geben Sie einen Port von 0 bis 65535 ein.</translation>
    </message>
    <message>
        <source>Run a local control plane, gateway and providers</source>
        <translation>Control Plane, Gateway und Provider lokal betreiben</translation>
    </message>
    <message>
        <source>The management API&apos;s port; 0 is any free one</source>
        <translation>Port der Management-API; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>The gateway&apos;s port; 0 is any free one</source>
        <translation>Port des Gateways; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>How long the providers take to answer; 200ms by default</source>
        <translation>Antwortzeit der Provider; Standard: 200ms</translation>
    </message>
    <message>
        <source>Run model routes or middleware chains from a file</source>
        <translation>Modellrouten oder Middleware-Ketten aus einer Datei betreiben</translation>
    </message>
    <message>
        <source>Listen here instead; port 0 is any free one</source>
        <translation>Stattdessen hier lauschen; Port 0 wählt einen freien</translation>
    </message>
    <message>
        <source>A policy file to lay over the rolter.toml&apos;s</source>
        <translation>Policy-Datei, die Vorrang vor der rolter.toml hat</translation>
    </message>
    <message>
        <source>The release to behave like; documented by default</source>
        <translation>Das nachzubildende Release; Standard: documented</translation>
    </message>
    <message>
        <source>Only check the file, and warn of settings that surprise</source>
        <translation>Datei nur prüfen und vor überraschenden Einstellungen warnen</translation>
    </message>
    <message>
        <source>Save without asking</source>
        <translation>Ohne Rückfrage speichern</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Check, read, change and revert a runtime policy</source>
        <translation>Eine Laufzeit-Policy prüfen, lesen, ändern und wiederherstellen</translation>
    </message>
    <message>
        <source>Check a policy file, on the defaults or on a server&apos;s policy</source>
        <translation>Policy-Datei prüfen, auf Basis der Standardwerte oder der Policy eines Servers</translation>
    </message>
    <message>
        <source>Print the server&apos;s policy as a policy file</source>
        <translation>Policy des Servers als Policy-Datei ausgeben</translation>
    </message>
    <message>
        <source>Show what a policy file would change</source>
        <translation>Zeigen, was eine Policy-Datei ändern würde</translation>
    </message>
    <message>
        <source>Save a policy file to the server</source>
        <translation>Policy-Datei auf dem Server speichern</translation>
    </message>
    <message>
        <source>List the policy&apos;s versions, newest first</source>
        <translation>Versionen der Policy auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Go back to a version from the history</source>
        <translation>Eine Version aus dem Verlauf wiederherstellen</translation>
    </message>
    <message>
        <source>The API&apos;s JSON object or a rolter.toml</source>
        <translation>Das JSON-Objekt der API oder eine rolter.toml</translation>
    </message>
    <message>
        <source>The version to restore</source>
        <translation>Die wiederherzustellende Version</translation>
    </message>
    <message>
        <source>Write nothing unless the server still holds this policy</source>
        <translation>Nur schreiben, wenn der Server noch diese Policy hat</translation>
    </message>
    <message>
        <source>Wait this long, such as 30s, for every gateway to run it</source>
        <translation>So lange warten (z.&#xa0;B. 30s), bis jedes Gateway sie anwendet</translation>
    </message>
    <message>
        <source>Print the sections of a rolter.toml</source>
        <translation>Abschnitte einer rolter.toml ausgeben</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message>
        <source>Try policies against a scenario&apos;s traffic and faults</source>
        <translation>Policies mit Traffic und Störungen eines Szenarios durchspielen</translation>
    </message>
    <message>
        <source>A scenario file, or an example such as provider-outage</source>
        <translation>Eine Szenariodatei oder ein Beispiel wie provider-outage</translation>
    </message>
    <message>
        <source>A policy to run; repeat it to compare several</source>
        <translation>Eine zu testende Policy; zum Vergleichen mehrfach angeben</translation>
    </message>
    <message>
        <source>Compare with the server&apos;s policy, or else with the defaults</source>
        <translation>Mit der Policy des Servers vergleichen, sonst mit den Standardwerten</translation>
    </message>
    <message>
        <source>The release to behave like; give both to compare them</source>
        <translation>Das nachzubildende Release; zum Vergleichen beide angeben</translation>
    </message>
    <message>
        <source>The first seed; 1 by default</source>
        <translation>Der erste Seed; Standard: 1</translation>
    </message>
    <message>
        <source>How many seeds to run; 1 by default</source>
        <translation>Anzahl der Seeds; Standard: 1</translation>
    </message>
    <message>
        <source>Multiply all traffic</source>
        <translation>Gesamten Traffic multiplizieren</translation>
    </message>
    <message>
        <source>Play it over loopback instead of simulating it</source>
        <translation>Über Loopback abspielen statt simulieren</translation>
    </message>
    <message>
        <source>Play this many times as fast</source>
        <translation>Um diesen Faktor schneller abspielen</translation>
    </message>
    <message>
        <source>Play through your own rolter program</source>
        <translation>Über Ihr eigenes rolter-Programm abspielen</translation>
    </message>
    <message>
        <source>Write a report with charts</source>
        <translation>Bericht mit Diagrammen schreiben</translation>
    </message>
    <message>
        <source>Write a row for each policy and seed</source>
        <translation>Eine Zeile pro Policy und Seed schreiben</translation>
    </message>
    <message>
        <source>Write the charts&apos; data as CSV</source>
        <translation>Diagrammdaten als CSV schreiben</translation>
    </message>
    <message>
        <source>Write it here instead of to standard output</source>
        <translation>Hierhin statt auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>Use only this; by default the log, or else the metrics</source>
        <translation>Nur diese Quelle nutzen; Standard: das Log, sonst die Metriken</translation>
    </message>
    <message>
        <source>How long to watch the metrics; 30s by default</source>
        <translation>Wie lange die Metriken beobachtet werden; Standard: 30s</translation>
    </message>
    <message>
        <source>Search for a policy that meets the scenarios&apos; objectives</source>
        <translation>Eine Policy suchen, die die SLOs der Szenarien erfüllt</translation>
    </message>
    <message>
        <source>Start from this policy</source>
        <translation>Von dieser Policy ausgehen</translation>
    </message>
    <message>
        <source>The release to tune for</source>
        <translation>Das Release, für das optimiert wird</translation>
    </message>
    <message>
        <source>Where the search&apos;s seeds start; 1 by default</source>
        <translation>Erster Seed der Suche; Standard: 1</translation>
    </message>
    <message>
        <source>Do not search; show one field across its range</source>
        <translation>Nicht suchen, sondern ein Feld über seinen Wertebereich variieren</translation>
    </message>
    <message>
        <source>Manage the saved deployments, which the window shares</source>
        <translation>Gespeicherte Deployments verwalten, die auch das Fenster nutzt</translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation>Name des Deployments</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Alle auflisten</translation>
    </message>
    <message>
        <source>Save a new one</source>
        <translation>Ein neues speichern</translation>
    </message>
    <message>
        <source>Change the settings given; an empty value clears one</source>
        <translation>Angegebene Einstellungen ändern; ein leerer Wert löscht die Einstellung</translation>
    </message>
    <message>
        <source>Forget one, with its token and its draft</source>
        <translation>Eines samt Token und Entwurf entfernen</translation>
    </message>
    <message>
        <source>Connect, and show the role, the release and the gateways</source>
        <translation>Verbinden und Rolle, Release und Gateways anzeigen</translation>
    </message>
    <message>
        <source>Sign in from standard input, and keep the token in the system keychain</source>
        <translation>Über die Standardeingabe anmelden und das Token im System-Schlüsselbund ablegen</translation>
    </message>
    <message>
        <source>End the sign-in and forget the token</source>
        <translation>Abmelden und das Token löschen</translation>
    </message>
    <message>
        <source>The control plane</source>
        <translation>Die Control Plane</translation>
    </message>
    <message>
        <source>Mark it as production; =false takes the mark off</source>
        <translation>Als Produktion markieren; =false entfernt die Markierung</translation>
    </message>
    <message>
        <source>Sign in to this account instead of using a token</source>
        <translation>Mit diesem Konto statt mit einem Token anmelden</translation>
    </message>
    <message>
        <source>A gateway to monitor; repeat it for each</source>
        <translation>Ein zu überwachendes Gateway; für jedes einmal angeben</translation>
    </message>
    <message>
        <source>Overrule the release check</source>
        <translation>Release-Erkennung übersteuern</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Der neue Name</translation>
    </message>
    <message>
        <source>Name one of these commands: %1.</source>
        <translation>Geben Sie einen dieser Befehle an: %1.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation>Eine Laufzeit-Policy von Rolter bearbeiten, durchspielen und speichern.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a check said no; 2 wrong usage or unreadable input; 3 the server failed or refused.</source>
        <translation>Exit-Status: 0 erledigt; 1 Prüfung nicht bestanden; 2 falsche Verwendung oder unlesbare Eingabe; 3 Fehler oder Ablehnung des Servers.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>Saved “%1” at %2.</source>
        <translation>„%1“ mit der Adresse %2 gespeichert.</translation>
    </message>
    <message>
        <source>admin token</source>
        <translation>Admin-Token</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>PRODUKTION</translation>
    </message>
    <message>
        <source>No deployment is saved. Add one with: spillwayctl deployment add NAME --url URL</source>
        <translation>Es ist kein Deployment gespeichert. So fügen Sie eines hinzu: spillwayctl deployment add NAME --url URL</translation>
    </message>
    <message>
        <source>Removed “%1”, with its token and its draft.</source>
        <translation>„%1“ samt Token und Entwurf entfernt.</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Policy</translation>
    </message>
    <message>
        <source>The sign-in worked, but there is no system keychain to keep it in. Each command will ask on the terminal, or take --secret-stdin.</source>
        <translation>Die Anmeldung war erfolgreich, doch es gibt keinen System-Schlüsselbund dafür. Jeder Befehl fragt daher im Terminal nach oder braucht --secret-stdin.</translation>
    </message>
    <message>
        <source>Signed in to %1. The token is in the system keychain.</source>
        <translation>Bei %1 angemeldet. Das Token liegt im System-Schlüsselbund.</translation>
    </message>
    <message>
        <source>Signed out of %1.</source>
        <translation>Von %1 abgemeldet.</translation>
    </message>
    <message>
        <source>--policy and --release are for a rolter.toml. A chain has its own settings.</source>
        <translation>--policy und --release gelten für eine rolter.toml. Eine Kette hat eigene Einstellungen.</translation>
    </message>
    <message>
        <source>The changed file is in effect.</source>
        <translation>Die geänderte Datei ist aktiv.</translation>
    </message>
    <message>
        <source>The old configuration is still running.</source>
        <translation>Die alte Konfiguration läuft weiter.</translation>
    </message>
    <message>
        <source>The configuration is valid.</source>
        <translation>Die Konfiguration ist gültig.</translation>
    </message>
    <message>
        <source>The gateway is running. Press Ctrl+C to stop it.</source>
        <translation>Das Gateway läuft. Beenden mit Strg+C.</translation>
    </message>
    <message>
        <source>These examples need no file: %1.</source>
        <translation>Diese Beispiele brauchen keine Datei: %1.</translation>
    </message>
    <message>
        <source>%1: Enter a whole number from %2 to %3.</source>
        <translation>%1: Geben Sie eine ganze Zahl von %2 bis %3 ein.</translation>
    </message>
    <message>
        <source>%1: This command already reads or writes that file. Choose another name.</source>
        <translation>%1: Dieser Befehl liest oder schreibt diese Datei bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>Empfehlung: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>The server no longer holds the policy of %1, so nothing was written. From expected to stored: %2.</source>
        <translation>Der Server hat nicht mehr die Policy aus %1, daher wurde nichts geschrieben. Erwartet → gespeichert: %2.</translation>
    </message>
    <message>
        <source>--expect needs a file that names at least one field.</source>
        <translation>--expect braucht eine Datei, die mindestens ein Feld nennt.</translation>
    </message>
    <message>
        <source>%1 is a valid policy.</source>
        <translation>%1 ist eine gültige Policy.</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>Keine Änderungen.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>lagging</source>
        <translation>im Rückstand</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>Nothing was written. There is no terminal to ask on, so add --yes to save.</source>
        <translation>Es wurde nichts geschrieben. Für die Rückfrage fehlt ein Terminal; speichern Sie daher mit --yes.</translation>
    </message>
    <message>
        <source>Type “%1” to save:</source>
        <translation>Zum Speichern „%1“ eingeben:</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Changes to %1:</source>
        <translation>Änderungen an %1:</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Warten: %1</translation>
    </message>
    <message>
        <source>The server already holds this policy. Nothing was written.</source>
        <translation>Der Server hat diese Policy bereits. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>The policy is stored, but the wait ran out: %1. %2</source>
        <translation>Die Policy ist gespeichert, doch die Wartezeit ist abgelaufen: %1. %2</translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows that it was stored.</source>
        <translation>Die Antwort des Servers ging verloren, doch erneutes Lesen zeigt, dass die Policy gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1: Enter a factor from 0.0001 to 10000.</source>
        <translation>%1: Geben Sie einen Faktor von 0.0001 bis 10000 ein.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>The program behaves as the other release does, and the results name that one.</source>
        <translation>Das Programm verhält sich wie das andere Release, daher nennen die Ergebnisse dieses.</translation>
    </message>
    <message>
        <source>The sandbox is running. Press Ctrl+C to stop it.</source>
        <translation>Die Sandbox läuft. Beenden mit Strg+C.</translation>
    </message>
    <message>
        <source>Measured:</source>
        <translation>Gemessen:</translation>
    </message>
    <message>
        <source>Assumed:</source>
        <translation>Angenommen:</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Watching the gateways&apos; metrics for %1…</source>
        <translation>Die Metriken der Gateways werden %1 lang beobachtet…</translation>
    </message>
    <message>
        <source>%1 This command goes on without the local history.</source>
        <translation>%1 Der Befehl läuft ohne den lokalen Verlauf weiter.</translation>
    </message>
    <message>
        <source>No deployment is named “%1”. These are saved: %2.</source>
        <translation>Es gibt kein Deployment namens „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>%1 The option is --allow-plain-http.</source>
        <translation>%1 Die Option dafür ist --allow-plain-http.</translation>
    </message>
    <message>
        <source>Name one server, with either --url URL or --deployment NAME.</source>
        <translation>Geben Sie genau einen Server an, mit --url URL oder --deployment NAME.</translation>
    </message>
    <message>
        <source>--secret-stdin is for --deployment. --url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation>--secret-stdin gilt für --deployment. --url nimmt das Token aus ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>--url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation>--url nimmt das Token aus ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>Run “spillwayctl deployment login”, or pass the secret with --secret-stdin.</source>
        <translation>Führen Sie „spillwayctl deployment login“ aus oder übergeben Sie das Secret mit --secret-stdin.</translation>
    </message>
    <message>
        <source>Password of %1 at %2:</source>
        <translation>Passwort von %1 bei %2:</translation>
    </message>
    <message>
        <source>Admin token of %1:</source>
        <translation>Admin-Token für %1:</translation>
    </message>
    <message>
        <source>No token or password was given on standard input.</source>
        <translation>Auf der Standardeingabe kam weder ein Token noch ein Passwort.</translation>
    </message>
    <message>
        <source>Code from your authenticator, or a recovery code:</source>
        <translation>Code aus Ihrer Authenticator-App oder Wiederherstellungscode:</translation>
    </message>
    <message>
        <source>This account needs a code from its authenticator, on the line after the password.</source>
        <translation>Dieses Konto braucht einen Code aus der Authenticator-App, in der Zeile nach dem Passwort.</translation>
    </message>
    <message>
        <source>PRODUCTION %1</source>
        <translation>PRODUKTION %1</translation>
    </message>
    <message>
        <source>Waiting for open requests. Press Ctrl+C again to cut them off.</source>
        <translation>Offene Anfragen laufen noch. Ein weiteres Strg+C bricht sie ab.</translation>
    </message>
    <message>
        <source>%1: Enter a time of up to %2.</source>
        <translation>%1: Geben Sie eine Zeit von höchstens %2 ein.</translation>
    </message>
    <message>
        <source>%1: Name one of these fields: %2.</source>
        <translation>%1: Geben Sie eines dieser Felder an: %2.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>This field has no effect under this policy and release.</source>
        <translation>Dieses Feld hat bei dieser Policy und diesem Release keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation>%1 (gespeichert)</translation>
    </message>
    <message>
        <source>Give this switch no value, or =true or =false.</source>
        <translation>Geben Sie diesen Schalter ohne Wert an, oder mit =true oder =false.</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>UNTERBEFEHL</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Erfordert</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Version anzeigen</translation>
    </message>
    <message>
        <source>%L1% done</source>
        <translation>%L1&#xa0;% erledigt</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln seeds from %2, with their range in brackets</source>
        <translation>
            <numerusform>%1, %Ln Seed ab %2, Spanne in Klammern</numerusform>
            <numerusform>%1, %Ln Seeds ab %2, Spanne in Klammern</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no verdict, because the live run fell behind.</source>
        <translation>Es gibt keine Bewertung, da der Live-Lauf in Verzug geriet.</translation>
    </message>
    <message>
        <source>Release: %1</source>
        <translation>Release: %1</translation>
    </message>
    <message>
        <source>This command does not take: %1</source>
        <translation>Dieser Befehl akzeptiert nicht: %1</translation>
    </message>
    <message>
        <source>%1: Choose one of: %2.</source>
        <translation>%1: Wählen Sie einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 funktioniert nur mit %2.</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 lässt sich nicht mit %2 kombinieren.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>Write over a file of another kind, or one with edits</source>
        <translation>Auch eine Datei anderer Art oder mit Änderungen überschreiben</translation>
    </message>
    <message>
        <source>%1 Choose another name, or add --force.</source>
        <translation>%1 Wählen Sie einen anderen Namen, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>The old twin could not be deleted. %1</source>
        <translation>Der alte Zwilling konnte nicht gelöscht werden. %1</translation>
    </message>
    <message>
        <source>Removed “%1”, with its draft.</source>
        <translation>„%1“ wurde samt Entwurf entfernt.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or pass the secret with --secret-stdin.</source>
        <translation>Entsperren Sie den Schlüsselbund, oder übergeben Sie das Geheimnis mit --secret-stdin.</translation>
    </message>
    <message>
        <source>Signing out did not finish. %1</source>
        <translation>Die Abmeldung wurde nicht abgeschlossen. %1</translation>
    </message>
    <message>
        <source>gone without confirming</source>
        <translation>ohne Bestätigung verschwunden</translation>
    </message>
    <message>
        <source>Not confirmed by: %1.</source>
        <translation>Nicht bestätigt von: %1.</translation>
    </message>
    <message>
        <source>--url: using %1, without the query or fragment.</source>
        <translation>--url: %1 wird verwendet, ohne Query und Fragment.</translation>
    </message>
    <message>
        <source>A rolter.toml, or a chain in YAML, TOML or JSON</source>
        <translation>Eine rolter.toml oder eine Kette in YAML, TOML oder JSON</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 Choose with %2.</source>
        <translation>%1 Wählen Sie mit %2.</translation>
    </message>
    <message>
        <source>Objective: the share of requests that must succeed, such as 99.5%</source>
        <translation>SLO: der Anteil der Anfragen, die gelingen müssen, etwa 99.5%</translation>
    </message>
    <message>
        <source>Objective: the most that p99 latency may be</source>
        <translation>SLO: die höchste erlaubte p99-Latenz</translation>
    </message>
    <message>
        <source>Objective: the same for the time to the first token</source>
        <translation>SLO: dasselbe für die Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>Read the gateways&apos; metrics from this Prometheus</source>
        <translation>Die Metriken der Gateways aus diesem Prometheus lesen</translation>
    </message>
    <message>
        <source>Which of its series are this deployment&apos;s, such as job=&quot;rolter&quot;</source>
        <translation>Welche seiner Zeitreihen zu diesem Deployment gehören, etwa job=&quot;rolter&quot;</translation>
    </message>
    <message>
        <source>Play a scenario&apos;s traffic and faults: a file, an example, or demo</source>
        <translation>Traffic und Störungen eines Szenarios abspielen: eine Datei, ein Beispiel oder demo</translation>
    </message>
    <message>
        <source>Say whether a deployment is well, and if not, why</source>
        <translation>Sagen, ob ein Deployment in Ordnung ist, und falls nicht, warum</translation>
    </message>
    <message>
        <source>How long to watch the metrics; by default until the verdict is sound</source>
        <translation>Wie lange die Metriken beobachtet werden; standardmäßig, bis das Urteil belastbar ist</translation>
    </message>
    <message>
        <source>Learn a deployment&apos;s twin, and check it against what was measured</source>
        <translation>Den Zwilling eines Deployments lernen und an der Messung prüfen</translation>
    </message>
    <message>
        <source>How much of the request log or Prometheus to read; 15m by default</source>
        <translation>Wie viel vom Anfrage-Log oder aus Prometheus gelesen wird; Standard: 15m</translation>
    </message>
    <message>
        <source>The start of a past range: a date and time, or how long ago</source>
        <translation>Beginn eines vergangenen Zeitraums: Datum und Uhrzeit, oder wie lange her</translation>
    </message>
    <message>
        <source>The end of that range; now by default</source>
        <translation>Ende dieses Zeitraums; Standard: jetzt</translation>
    </message>
    <message>
        <source>Replay the range as it went, instead of going on as at its end</source>
        <translation>Den Zeitraum so nachspielen, wie er verlief, statt wie an seinem Ende weiterzumachen</translation>
    </message>
    <message>
        <source>How often callers retry, if you know; the SDKs do twice</source>
        <translation>Wie oft Clients wiederholen, falls bekannt; die SDKs zweimal</translation>
    </message>
    <message>
        <source>Print the check, and what was measured and assumed, as JSON</source>
        <translation>Die Prüfung sowie Gemessenes und Angenommenes als JSON ausgeben</translation>
    </message>
    <message>
        <source>Sign in to Prometheus as this user instead of with a token</source>
        <translation>Bei Prometheus als dieser Benutzer statt mit einem Token anmelden</translation>
    </message>
    <message>
        <source>Read its token or password from standard input, and keep that in the system keychain</source>
        <translation>Sein Token oder Passwort von der Standardeingabe lesen und im Schlüsselbund des Systems ablegen</translation>
    </message>
    <message>
        <source>The scenario has ended. The sandbox is back on its own routes.</source>
        <translation>Das Szenario ist zu Ende. Die Sandbox nutzt wieder ihre eigenen Routen.</translation>
    </message>
    <message>
        <source>--prometheus-user needs a password. Add --prometheus-secret-stdin.</source>
        <translation>--prometheus-user braucht ein Passwort. Ergänzen Sie --prometheus-secret-stdin.</translation>
    </message>
    <message>
        <source>%1 needs a Prometheus. Name it with --prometheus URL.</source>
        <translation>%1 braucht ein Prometheus. Nennen Sie es mit --prometheus URL.</translation>
    </message>
    <message>
        <source>Token for %1:</source>
        <translation>Token für %1:</translation>
    </message>
    <message>
        <source>%1 Give each command --prometheus URL, with the credentials in its environment.</source>
        <translation>%1 Geben Sie jedem Befehl --prometheus URL mit, und die Zugangsdaten in seiner Umgebung.</translation>
    </message>
    <message>
        <source>%1: Give a time such as 2026-03-14T09:00:00Z, Unix seconds, or how long ago, such as 20m.</source>
        <translation>%1: Geben Sie eine Zeit wie 2026-03-14T09:00:00Z an, Unix-Sekunden oder wie lange es her ist, etwa 20m.</translation>
    </message>
    <message>
        <source>--from must come before --to.</source>
        <translation>--from muss vor --to liegen.</translation>
    </message>
    <message>
        <source>Only the request log and Prometheus keep a past range. Give --prometheus.</source>
        <translation>Nur das Anfrage-Log und Prometheus bewahren vergangene Zeiträume auf. Geben Sie --prometheus an.</translation>
    </message>
    <message>
        <source>Replayed under the policy that was in force:</source>
        <translation>Nachgespielt unter der damals geltenden Policy:</translation>
    </message>
    <message>
        <source>The twin matches what was measured.</source>
        <translation>Der Zwilling stimmt mit der Messung überein.</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes:</source>
        <translation>Der Zwilling weicht ab, daher besteht keine Vorhersage aus ihm:</translation>
    </message>
    <message>
        <source>Set PROMETHEUS_TOKEN or PROMETHEUS_USER, not both.</source>
        <translation>Setzen Sie PROMETHEUS_TOKEN oder PROMETHEUS_USER, nicht beides.</translation>
    </message>
    <message>
        <source>%1 Going on without the policy.</source>
        <translation>%1 Es geht ohne die Policy weiter.</translation>
    </message>
    <message>
        <source>Watching the gateways&apos; metrics until the verdict is sound, a minute at most…</source>
        <translation>Die Metriken der Gateways werden beobachtet, bis das Urteil belastbar ist, höchstens eine Minute…</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Eingegangen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Failed at the provider</source>
        <translation>Beim Provider fehlgeschlagen</translation>
    </message>
    <message>
        <source>Left without a target (derived)</source>
        <translation>Ohne Ziel geblieben (abgeleitet)</translation>
    </message>
    <message>
        <source>Abandoned by the caller</source>
        <translation>Vom Aufrufer abgebrochen</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Nicht zugelassen</translation>
    </message>
    <message>
        <source>Change in open requests</source>
        <translation>Änderung der offenen Anfragen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>%1 since %2 or earlier</source>
        <translation>%1 seit %2 oder früher</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln gateway(s), over %2. The objective is %3 success.</source>
        <translation>
            <numerusform>%1: %Ln Gateway, über %2. Das SLO ist %3 Erfolg.</numerusform>
            <numerusform>%1: %Ln Gateways, über %2. Das SLO ist %3 Erfolg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read this much of the server&apos;s traffic first, for advice and a forecast; 0 for none</source>
        <translation>Zuerst so lange den Traffic des Servers lesen, für Empfehlungen und eine Prognose; 0 für gar nicht</translation>
    </message>
    <message>
        <source>Why, or the ticket, for the history</source>
        <translation>Der Grund oder das Ticket, für den Verlauf</translation>
    </message>
    <message>
        <source>Watch the traffic this long, such as 5m, and exit 1 if the save does harm</source>
        <translation>Den Traffic so lange beobachten, etwa 5m, und mit 1 enden, wenn die Änderung schadet</translation>
    </message>
    <message>
        <source>Take the save back if it does harm</source>
        <translation>Die Änderung zurücknehmen, wenn sie schadet</translation>
    </message>
    <message>
        <source>Exit 1 if the server&apos;s policy differs from the file</source>
        <translation>Mit 1 enden, wenn die Policy des Servers von der Datei abweicht</translation>
    </message>
    <message>
        <source>The chain&apos;s router that all traffic takes</source>
        <translation>Der Router der Kette, über den aller Traffic läuft</translation>
    </message>
    <message>
        <source>A middleware chain to run; repeat it to compare several</source>
        <translation>Eine Middleware-Kette für den Lauf; zum Vergleichen mehrfach angeben</translation>
    </message>
    <message>
        <source>Scenario files, or examples such as provider-outage; by default the deployment&apos;s twin</source>
        <translation>Szenariodateien oder Beispiele wie provider-outage; standardmäßig der Zwilling des Deployments</translation>
    </message>
    <message>
        <source>Leave this field as it is, such as retry_max_retries, or again.attempts in a chain</source>
        <translation>Dieses Feld unverändert lassen, etwa retry_max_retries oder in einer Kette again.attempts</translation>
    </message>
    <message>
        <source>Also pass as many drills as can be; for a twin, that is so unless you give --drills=false</source>
        <translation>Auch möglichst viele Übungen bestehen; bei einem Zwilling gilt das, außer mit --drills=false</translation>
    </message>
    <message>
        <source>Write the proposal as a policy file, or the chain with its new values</source>
        <translation>Den Vorschlag als Policy-Datei schreiben, oder die Kette mit ihren neuen Werten</translation>
    </message>
    <message>
        <source>Write a report on what changes and why</source>
        <translation>Einen Bericht darüber schreiben, was sich ändert und warum</translation>
    </message>
    <message>
        <source>Tune this middleware chain instead of a policy</source>
        <translation>Diese Middleware-Kette statt einer Policy optimieren</translation>
    </message>
    <message>
        <source>A scenario file, or an example such as provider-outage; by default the deployment&apos;s twin</source>
        <translation>Eine Szenariodatei oder ein Beispiel wie provider-outage; standardmäßig der Zwilling des Deployments</translation>
    </message>
    <message>
        <source>A policy to judge; repeat it to compare several</source>
        <translation>Eine zu bewertende Policy; zum Vergleichen mehrfach angeben</translation>
    </message>
    <message>
        <source>A middleware chain to judge; repeat it to compare several</source>
        <translation>Eine zu bewertende Middleware-Kette; zum Vergleichen mehrfach angeben</translation>
    </message>
    <message>
        <source>The release to behave like</source>
        <translation>Das Release, dessen Verhalten gilt</translation>
    </message>
    <message>
        <source>Try policies on the bad days of a scenario or twin</source>
        <translation>Policies an den schlechten Tagen eines Szenarios oder Zwillings erproben</translation>
    </message>
    <message>
        <source>Say how much traffic a policy holds, and what more needs</source>
        <translation>Ermitteln, wie viel Traffic eine Policy trägt und was für mehr nötig ist</translation>
    </message>
    <message>
        <source>Plan for this many times the traffic; 1 by default</source>
        <translation>Für dieses Vielfache des Traffics planen; Standard: 1</translation>
    </message>
    <message>
        <source>--guard needs a second or more, such as 5m.</source>
        <translation>--guard braucht mindestens eine Sekunde, etwa 5m.</translation>
    </message>
    <message>
        <source>--reason may have %L1 characters at most.</source>
        <translation>--reason darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>There is no forecast: the metrics showed no traffic to learn from.</source>
        <translation>Es gibt keine Prognose: Die Metriken zeigten keinen Traffic, aus dem sich lernen ließe.</translation>
    </message>
    <message>
        <source>There is no forecast. %1</source>
        <translation>Es gibt keine Prognose. %1</translation>
    </message>
    <message>
        <source>Forecast on the present traffic:</source>
        <translation>Prognose für den aktuellen Traffic:</translation>
    </message>
    <message>
        <source>%1: %2 now, %3 after</source>
        <translation>%1: jetzt %2, danach %3</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Reading the gateways&apos; metrics for %1 before the save…</source>
        <translation>Die Metriken der Gateways werden vor dem Speichern %1 lang gelesen…</translation>
    </message>
    <message>
        <source>Give a scenario, or --url or --deployment to use that deployment&apos;s twin.</source>
        <translation>Geben Sie ein Szenario an, oder --url oder --deployment für den Zwilling dieses Deployments.</translation>
    </message>
    <message>
        <source>On requests that the search never saw:</source>
        <translation>Mit Anfragen, die die Suche nie gesehen hat:</translation>
    </message>
    <message>
        <source>--revert needs a time before the save to compare with, so --watch cannot be 0.</source>
        <translation>--revert braucht zum Vergleich eine Zeit vor dem Speichern, daher darf --watch nicht 0 sein.</translation>
    </message>
    <message>
        <source>Nothing was written, because --guard got no reading of the gateways&apos; metrics. %1</source>
        <translation>Es wurde nichts geschrieben, weil --guard keine Metriken der Gateways lesen konnte. %1</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Api</name>
    <message>
        <source>Your credentials were not sent, because %1 uses plain HTTP, which anyone on the way can read. Use an https:// address, or allow plain HTTP for this deployment.</source>
        <translation>Ihre Zugangsdaten wurden nicht gesendet, da %1 unverschlüsseltes HTTP nutzt, das unterwegs jeder mitlesen kann. Verwenden Sie eine Adresse mit https:// oder erlauben Sie unverschlüsseltes HTTP für dieses Deployment.</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Secrets</name>
    <message>
        <source>A token that is kept there could not be read.</source>
        <translation>Ein dort abgelegtes Token konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The token was not stored.</source>
        <translation>Das Token wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>If a token was kept as “%1” under “Spillway”, it is still there.</source>
        <translation>Falls ein Token als „%1“ unter „Spillway“ abgelegt war, ist es noch dort.</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Tr</name>
    <message>
        <source>%1 did not answer within %2. Check the address, your network or VPN, and that the server is running.</source>
        <translation>%1 hat nicht innerhalb von %2 geantwortet. Prüfen Sie die Adresse, Ihr Netzwerk oder VPN und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The answer from %1 is larger than %2, so it is not Rolter&apos;s.</source>
        <translation>Die Antwort von %1 ist größer als %2 und stammt daher nicht von Rolter.</translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation>Lokale Sandbox</translation>
    </message>
    <message>
        <source>The control plane at %1 runs without a database, so it has no runtime policy to edit. Start a Rolter build that has the postgres feature with --database-url, or export the policy into each gateway&apos;s rolter.toml.</source>
        <translation>Die Control Plane unter %1 läuft ohne Datenbank und hat daher keine bearbeitbare Laufzeit-Policy. Starten Sie einen Rolter-Build mit dem Feature postgres und mit --database-url, oder exportieren Sie die Policy in die rolter.toml jedes Gateways.</translation>
    </message>
    <message>
        <source>The control plane at %1 is running, but its database does not answer (%2). Try again once it is back.</source>
        <translation>Die Control Plane unter %1 läuft, doch ihre Datenbank antwortet nicht (%2). Versuchen Sie es erneut, sobald sie wieder erreichbar ist.</translation>
    </message>
    <message>
        <source>A control plane answers at %1.</source>
        <translation>Unter %1 antwortet eine Control Plane.</translation>
    </message>
    <message>
        <source>%1 is a gateway. The policy is kept by the control plane, which listens on port 4001 by default.</source>
        <translation>%1 ist ein Gateway. Die Policy liegt in der Control Plane, die standardmäßig auf Port 4001 lauscht.</translation>
    </message>
    <message>
        <source>This gateway relays to it at %1.</source>
        <translation>Dieses Gateway leitet unter %1 an sie weiter.</translation>
    </message>
    <message>
        <source>The gateway at %1 cannot reach its control plane.</source>
        <translation>Das Gateway unter %1 erreicht seine Control Plane nicht.</translation>
    </message>
    <message>
        <source>A proxy at %1 answered %2: the server behind it is down or too slow.</source>
        <translation>Ein Proxy unter %1 antwortete mit %2: Der Server dahinter ist ausgefallen oder zu langsam.</translation>
    </message>
    <message>
        <source>The server at %1 failed: %2.</source>
        <translation>Der Server unter %1 meldet einen Fehler: %2.</translation>
    </message>
    <message>
        <source>The email or the password is wrong. Letter case matters in both.</source>
        <translation>E-Mail-Adresse oder Passwort ist falsch. Bei beiden zählt die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>%1 needs an admin token or a sign-in.</source>
        <translation>%1 verlangt ein Admin-Token oder eine Anmeldung.</translation>
    </message>
    <message>
        <source>Your sign-in to %1 has expired. Sign in again.</source>
        <translation>Ihre Anmeldung bei %1 ist abgelaufen. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>%1 did not accept the token. It may have been mistyped or replaced.</source>
        <translation>%1 hat das Token nicht akzeptiert. Vielleicht wurde es falsch eingegeben oder ersetzt.</translation>
    </message>
    <message>
        <source>This deployment has turned off signing in with a password. Use an admin token.</source>
        <translation>In diesem Deployment ist die Anmeldung mit Passwort deaktiviert. Verwenden Sie ein Admin-Token.</translation>
    </message>
    <message>
        <source>Your role has no access. The runtime policy needs a superadmin or an operator; being an organisation&apos;s admin is not enough.</source>
        <translation>Ihre Rolle hat keinen Zugriff. Die Laufzeit-Policy erfordert die Rolle Superadmin oder Operator; Admin einer Organisation zu sein genügt nicht.</translation>
    </message>
    <message>
        <source>The server denied access: %1.</source>
        <translation>Der Server hat den Zugriff verweigert: %1.</translation>
    </message>
    <message>
        <source>%1 answered with a web page (%2) instead of Rolter&apos;s API. Check the address, and whether a sign-in proxy stands in front of it.</source>
        <translation>%1 antwortete mit einer Webseite (%2) statt mit der API von Rolter. Prüfen Sie die Adresse und ob ein Anmelde-Proxy vorgeschaltet ist.</translation>
    </message>
    <message>
        <source>The server at %1 has no %2. Check the address.</source>
        <translation>Der Server unter %1 kennt %2 nicht. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Someone else changed the policy just now, so nothing was written. Review the change again.</source>
        <translation>Jemand anderes hat die Policy gerade geändert, daher wurde nichts geschrieben. Prüfen Sie die Änderung erneut.</translation>
    </message>
    <message>
        <source>Too many attempts. Try again later.</source>
        <translation>Zu viele Versuche. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The server refused: %1.</source>
        <translation>Der Server hat abgelehnt: %1.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2. If your organisation has its own authority, give this deployment its CA file.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig: %2. Hat Ihre Organisation eine eigene Zertifizierungsstelle, hinterlegen Sie deren CA-Datei in diesem Deployment.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). The server may want a client certificate, or speak only plain http://.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande (%2). Vielleicht verlangt der Server ein Client-Zertifikat oder spricht nur http://.</translation>
    </message>
    <message>
        <source>The system&apos;s proxy did not connect to %1: %2. Check your proxy settings.</source>
        <translation>Der System-Proxy hat keine Verbindung zu %1 hergestellt: %2. Prüfen Sie Ihre Proxy-Einstellungen.</translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Check the port, and that the server is running.</source>
        <translation>Unter %1 lauscht nichts. Prüfen Sie den Port und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The name %1 is not known. Check its spelling, and your network or VPN.</source>
        <translation>Der Name %1 ist unbekannt. Prüfen Sie die Schreibweise und Ihr Netzwerk oder VPN.</translation>
    </message>
    <message>
        <source>%1 closed the connection without a whole answer.</source>
        <translation>%1 hat die Verbindung ohne vollständige Antwort geschlossen.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Spillway never takes credentials along a redirect: if you trust that address and it is the control plane&apos;s, use it instead.</source>
        <translation>%1 leitet auf %2 um. Spillway folgt mit Zugangsdaten nie einer Umleitung. Wenn Sie dieser Adresse vertrauen und sie zur Control Plane gehört, verwenden Sie sie direkt.</translation>
    </message>
    <message>
        <source>Open mode</source>
        <translation>Offener Modus</translation>
    </message>
    <message>
        <source>Superadmin</source>
        <translation>Superadmin</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Security auditor</source>
        <translation>Security-Auditor</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>checking the gateways…</source>
        <translation>Gateways werden geprüft…</translation>
    </message>
    <message>
        <source>the gateways&apos; versions are unavailable</source>
        <translation>Gateway-Versionen nicht verfügbar</translation>
    </message>
    <message>
        <source>no live gateway is registered</source>
        <translation>kein aktives Gateway registriert</translation>
    </message>
    <message>
        <source>The server&apos;s list of gateways cannot be read.</source>
        <translation>Die Gateway-Liste des Servers ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The server&apos;s config cannot be read.</source>
        <translation>Die Konfiguration des Servers ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The server&apos;s answer holds no rows.</source>
        <translation>Die Antwort des Servers enthält keine Zeilen.</translation>
    </message>
    <message>
        <source>Older rows of the audit log are missing. %1</source>
        <translation>Ältere Zeilen des Audit-Logs fehlen. %1</translation>
    </message>
    <message>
        <source>This Rolter release has no endpoint for its audit log of policy changes. These are the saves made, and the changes noticed, on this machine.</source>
        <translation>Dieses Rolter-Release hat keinen Endpunkt für das Audit-Log der Policy-Änderungen. Sie sehen, was auf diesem Rechner gespeichert oder bemerkt wurde.</translation>
    </message>
    <message>
        <source>Your role may not read the audit log; a superadmin or a security auditor may. These are the saves made, and the changes noticed, on this machine.</source>
        <translation>Ihre Rolle darf das Audit-Log nicht lesen; das dürfen Superadmins und Security-Auditoren. Sie sehen, was auf diesem Rechner gespeichert oder bemerkt wurde.</translation>
    </message>
    <message>
        <source>The audit log could not be read, so this is only what this machine has seen. %1</source>
        <translation>Das Audit-Log konnte nicht gelesen werden. Sie sehen daher nur, was dieser Rechner erfasst hat. %1</translation>
    </message>
    <message>
        <source>Saved here</source>
        <translation>Hier gespeichert</translation>
    </message>
    <message>
        <source>%1, saved here</source>
        <translation>%1, hier gespeichert</translation>
    </message>
    <message>
        <source>Earliest version known</source>
        <translation>Älteste bekannte Version</translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation>Admin-Token</translation>
    </message>
    <message>
        <source>Someone else, noticed here</source>
        <translation>Jemand anderes, hier bemerkt</translation>
    </message>
    <message>
        <source>The page has no rolter_requests_total, so it is not a Rolter gateway&apos;s metrics.</source>
        <translation>Der Seite fehlt rolter_requests_total, sie zeigt also nicht die Metriken eines Rolter-Gateways.</translation>
    </message>
    <message>
        <source>The control plane does not relay a gateway&apos;s metrics (HTTP %1). Add your gateways&apos; addresses to this deployment.</source>
        <translation>Die Control Plane reicht keine Gateway-Metriken weiter (HTTP %1). Tragen Sie die Adressen Ihrer Gateways in diesem Deployment ein.</translation>
    </message>
    <message>
        <source>The metrics page asks for credentials, and Spillway sends a gateway none.</source>
        <translation>Die Metrikseite verlangt Zugangsdaten, doch Spillway sendet keine an Gateways.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>You chose this release, although the deployment looks like the other.</source>
        <translation>Sie haben dieses Release gewählt, obwohl das Deployment nach dem anderen aussieht.</translation>
    </message>
    <message>
        <source>You chose this release.</source>
        <translation>Sie haben dieses Release gewählt.</translation>
    </message>
    <message>
        <source>By their metrics, some gateways run Rolter 0.1.0 and some a later build.</source>
        <translation>Laut Metriken laufen einige Gateways mit Rolter 0.1.0, andere mit einem späteren Build.</translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics lack rolter_provider_inflight, as those of Rolter 0.1.0 do.</source>
        <translation>In den Metriken des Gateways fehlt rolter_provider_inflight, wie bei Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics have rolter_provider_inflight, which came after Rolter 0.1.0.</source>
        <translation>Die Metriken des Gateways enthalten rolter_provider_inflight, das erst nach Rolter 0.1.0 hinzukam.</translation>
    </message>
    <message>
        <source>A provider was seen to stay at one call while others waited.</source>
        <translation>Ein Provider blieb bei einem einzigen Aufruf, während weitere warteten.</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane lacks /api/v1/version, as Rolter 0.1.0 does.</source>
        <translation>Von keinem Gateway waren Metriken lesbar, doch der Control Plane fehlt /api/v1/version, wie bei Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane has /api/v1/version, which came after Rolter 0.1.0.</source>
        <translation>Von keinem Gateway waren Metriken lesbar, doch die Control Plane hat /api/v1/version, das erst nach Rolter 0.1.0 hinzukam.</translation>
    </message>
    <message>
        <source>The release is not known. Add a gateway&apos;s address to this deployment, or choose the release.</source>
        <translation>Das Release ist unbekannt. Tragen Sie in diesem Deployment eine Gateway-Adresse ein oder wählen Sie das Release.</translation>
    </message>
    <message>
        <source>The server does not hold what was sent: it altered the policy, or someone saved at the same moment. From yours to the stored one: %1.</source>
        <translation>Auf dem Server liegt nicht, was gesendet wurde: Er hat die Policy verändert, oder jemand hat im selben Moment gespeichert. Gesendet → gespeichert: %1.</translation>
    </message>
    <message>
        <source>The policy may or may not have been saved, and it was not sent again. Read it once the server is back. %1</source>
        <translation>Ob die Policy gespeichert wurde, ist unklar. Sie wurde nicht erneut gesendet. Lesen Sie sie, sobald der Server wieder erreichbar ist. %1</translation>
    </message>
    <message>
        <source>Not saved: the server still holds the previous policy. %1</source>
        <translation>Nicht gespeichert: Der Server hat noch die vorige Policy. %1</translation>
    </message>
    <message>
        <source>Not saved so far: the server still holds the previous policy, but the write may yet arrive. It was not sent again; read the policy before you go on. %1</source>
        <translation>Bisher nicht gespeichert: Der Server hat noch die vorige Policy, doch die Änderung kann noch eintreffen. Sie wurde nicht erneut gesendet; lesen Sie die Policy, bevor Sie fortfahren. %1</translation>
    </message>
    <message>
        <source>Someone else changed the policy meanwhile. Their change is kept: %1.</source>
        <translation>Jemand anderes hat die Policy inzwischen geändert. Diese Änderung bleibt erhalten: %1.</translation>
    </message>
    <message>
        <source>“%1” is disabled and the server would refuse your edit, so it stays at %2.</source>
        <translation>„%1“ ist deaktiviert, und der Server würde Ihre Änderung ablehnen. Es bleibt daher bei %2.</translation>
    </message>
    <message>
        <source>After a queue change, each old queue drains beside the new one. Until it is empty, old and new workers run together, so a provider can get more calls at once than either setting allows.</source>
        <translation>Nach einer Änderung der Queue läuft jede alte Queue neben der neuen leer. Bis dahin arbeiten alte und neue Worker parallel, sodass ein Provider mehr gleichzeitige Aufrufe erhalten kann, als die alte oder die neue Einstellung erlaubt.</translation>
    </message>
    <message>
        <source>Someone else changed the policy after your review, so nothing was written: %1.</source>
        <translation>Jemand anderes hat die Policy nach Ihrer Prüfung geändert, daher wurde nichts geschrieben: %1.</translation>
    </message>
    <message>
        <source>Nothing was written: the review has a conflict, a problem or no change.</source>
        <translation>Es wurde nichts geschrieben: Die Prüfung ergab einen Konflikt, ein Problem oder keine Änderung.</translation>
    </message>
    <message>
        <source>The log keeps %1 of the requests.</source>
        <translation>Das Log erfasst %1 der Anfragen.</translation>
    </message>
    <message>
        <source>The log keeps every request. The server does not tell this account its sample rate.</source>
        <translation>Das Log erfasst jede Anfrage. Der Server nennt diesem Konto seine Sampling-Rate nicht.</translation>
    </message>
    <message>
        <source>Each request arrived its latency before it was logged, which is right to within a second.</source>
        <translation>Jede Anfrage kam um ihre Latenz früher an, als sie protokolliert wurde. Das stimmt bis auf eine Sekunde.</translation>
    </message>
    <message>
        <source>The log shows all traffic, although it lists only what this account has a role in.</source>
        <translation>Das Log zeigt den gesamten Traffic, obwohl es nur auflistet, wofür dieses Konto eine Rolle hat.</translation>
    </message>
    <message>
        <source>The request log shows this account no request for a route in that time.</source>
        <translation>Das Anfrage-Log zeigt diesem Konto in diesem Zeitraum keine Anfrage an eine Route.</translation>
    </message>
    <message>
        <source>This account must set up an authenticator app first. Do that in Rolter&apos;s own dashboard, then sign in here.</source>
        <translation>Für dieses Konto muss erst eine Authenticator-App eingerichtet werden. Tun Sie das im Dashboard von Rolter und melden Sie sich dann hier an.</translation>
    </message>
    <message>
        <source>The server&apos;s answer to the sign-in holds no token.</source>
        <translation>Die Antwort des Servers auf die Anmeldung enthält kein Token.</translation>
    </message>
    <message>
        <source>The server does not offer Rolter&apos;s sign-in. Check the address.</source>
        <translation>Der Server bietet die Anmeldung von Rolter nicht an. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The code was not accepted. After three tries or five minutes, start again with your password.</source>
        <translation>Der Code wurde nicht akzeptiert. Nach drei Versuchen oder fünf Minuten müssen Sie erneut mit dem Passwort beginnen.</translation>
    </message>
    <message>
        <source>The token is forgotten here, but the server could not be told, so it stays valid until it expires. %1</source>
        <translation>Das Token ist hier gelöscht, doch der Server konnte nicht benachrichtigt werden. Es bleibt daher bis zu seinem Ablauf gültig. %1</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a runtime policy. Check that this is the address of a Rolter control plane.</source>
        <translation>Die Antwort des Servers ist keine Laufzeit-Policy. Prüfen Sie, ob die Adresse zu einer Control Plane von Rolter gehört.</translation>
    </message>
    <message>
        <source>The server&apos;s policy has no “%1” that Spillway can read. Check that this is the address of a Rolter control plane; if it is, its release needs a newer Spillway.</source>
        <translation>Die Policy des Servers enthält kein für Spillway lesbares „%1“. Prüfen Sie, ob die Adresse zu einer Control Plane von Rolter gehört; falls ja, braucht deren Release ein neueres Spillway.</translation>
    </message>
    <message>
        <source>The server&apos;s request log cannot be read.</source>
        <translation>Das Anfrage-Log des Servers ist nicht lesbar.</translation>
    </message>
    <message>
        <source>A row of the request log has no time that can be read.</source>
        <translation>Eine Zeile des Anfrage-Logs hat keine lesbare Zeit.</translation>
    </message>
    <message>
        <source>The server sent the same page of its request log twice.</source>
        <translation>Der Server hat dieselbe Seite seines Anfrage-Logs zweimal gesendet.</translation>
    </message>
    <message>
        <source>This deployment serves no request log (HTTP %1).</source>
        <translation>Dieses Deployment bietet kein Anfrage-Log an (HTTP %1).</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Too many attempts. Try again in %L1 s.</source>
        <translation>Zu viele Versuche. Versuchen Sie es in %L1 s erneut.</translation>
    </message>
    <message numerus="yes">
        <source>running on %L1 of %Ln gateways</source>
        <translation>
            <numerusform>läuft auf %L1 von %Ln Gateway</numerusform>
            <numerusform>läuft auf %L1 von %Ln Gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Older rows of the audit log are missing: it did not end after %Ln pages.</source>
        <translation>
            <numerusform>Ältere Zeilen des Audit-Logs fehlen: Es war nach %Ln Seite nicht zu Ende.</numerusform>
            <numerusform>Ältere Zeilen des Audit-Logs fehlen: Es war nach %Ln Seiten nicht zu Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt; %1/s</source>
        <translation>&lt; %1/s</translation>
    </message>
    <message>
        <source>The server had answered as if the save had worked.</source>
        <translation>Der Server hatte geantwortet, als wäre das Speichern gelungen.</translation>
    </message>
    <message>
        <source>This account may not read the runtime policy, so the earlier sign-in is kept. To use this account anyway, sign out first.</source>
        <translation>Dieses Konto darf die Laufzeit-Policy nicht lesen, daher bleibt die bisherige Anmeldung bestehen. Um es trotzdem zu verwenden, melden Sie sich zuerst ab.</translation>
    </message>
    <message>
        <source>A row of the server&apos;s list of gateways cannot be read.</source>
        <translation>Eine Zeile in der Gateway-Liste des Servers ist nicht lesbar.</translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of the audit log cannot be read. A version after a gap may show changes that were made in the gap.</source>
        <translation>
            <numerusform>Der Verlauf ist unvollständig: %Ln Zeile des Audit-Logs ist nicht lesbar. Eine Version nach einer Lücke kann Änderungen aus der Lücke zeigen.</numerusform>
            <numerusform>Der Verlauf ist unvollständig: %Ln Zeilen des Audit-Logs sind nicht lesbar. Eine Version nach einer Lücke kann Änderungen aus der Lücke zeigen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of this machine&apos;s record cannot be read.</source>
        <translation>
            <numerusform>Der Verlauf ist unvollständig: %Ln Zeile der Aufzeichnung dieses Rechners ist nicht lesbar.</numerusform>
            <numerusform>Der Verlauf ist unvollständig: %Ln Zeilen der Aufzeichnung dieses Rechners sind nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The system keychain is locked, or access to it was denied.</source>
        <translation>Der Schlüsselbund des Systems ist gesperrt, oder der Zugriff wurde verweigert.</translation>
    </message>
    <message>
        <source>This session has no system keychain.</source>
        <translation>Diese Sitzung hat keinen Schlüsselbund.</translation>
    </message>
    <message>
        <source>The system keychain failed (%1).</source>
        <translation>Der Schlüsselbund des Systems meldet einen Fehler (%1).</translation>
    </message>
    <message>
        <source>The system keychain did not do as it was asked.</source>
        <translation>Der Schlüsselbund des Systems hat den Auftrag nicht ausgeführt.</translation>
    </message>
    <message>
        <source>A row of the request log has no status or latency that can be read.</source>
        <translation>Eine Zeile des Anfrage-Logs hat keinen lesbaren Status oder keine lesbare Latenz.</translation>
    </message>
    <message>
        <source>Several releases look like this, so the oldest is assumed. Choose the release.</source>
        <translation>Mehrere Releases sehen so aus, daher wird das älteste angenommen. Wählen Sie das Release.</translation>
    </message>
    <message>
        <source>For more, turn the queue off (nothing is then limited or shed), add gateways, or upgrade Rolter.</source>
        <translation>Für mehr schalten Sie die Queue aus (dann wird nichts begrenzt oder abgewiesen), ergänzen Gateways oder aktualisieren Rolter.</translation>
    </message>
    <message>
        <source>This release does not log requests that run out of targets, and its metrics do not rule them out. Build the twin from the metrics.</source>
        <translation>Dieses Release protokolliert Anfragen ohne verbleibendes Ziel nicht, und seine Metriken schließen sie nicht aus. Erstellen Sie den Zwilling aus den Metriken.</translation>
    </message>
    <message>
        <source>newer than %1</source>
        <translation>neuer als %1</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln harmless save(s), forecasts of success were off by %1 points on average and by %2 at most.</source>
        <translation>
            <numerusform>Bei %Ln unschädlichen Änderung wich die Prognose der Erfolgsquote im Mittel um %1 und höchstens um %2 Punkte ab.</numerusform>
            <numerusform>Bei %Ln unschädlichen Änderungen wich die Prognose der Erfolgsquote im Mittel um %1 und höchstens um %2 Punkte ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The forecast had warned of %L1 of %Ln save(s) that did harm or were taken back.</source>
        <translation>
            <numerusform>Die Prognose hatte vor %L1 von %Ln Änderung gewarnt, die schadete oder zurückgenommen wurde.</numerusform>
            <numerusform>Die Prognose hatte vor %L1 von %Ln Änderungen gewarnt, die schadeten oder zurückgenommen wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Being watched</source>
        <translation>Wird beobachtet</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Kein Schaden</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>Schädlich</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Unrelated trouble</source>
        <translation>Andere Ursache</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Requests take up to %1, so this short stretch of the log lacks the slow ones. Read a longer one, or build the twin from the metrics.</source>
        <translation>Anfragen dauern bis zu %1, daher fehlen in diesem kurzen Stück des Protokolls die langsamen. Lesen Sie ein längeres, oder erstellen Sie den Zwilling aus den Metriken.</translation>
    </message>
</context>
<context>
    <name>spillway::guard::Guard</name>
    <message>
        <source>Taking it back was cut short. Check which policy is in force.</source>
        <translation>Die Rücknahme wurde unterbrochen. Prüfen Sie, welche Policy gilt.</translation>
    </message>
    <message>
        <source>The watch was cut short.</source>
        <translation>Die Beobachtung wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The last save is still being taken back. Wait for that.</source>
        <translation>Die letzte Änderung wird noch zurückgenommen. Warten Sie das ab.</translation>
    </message>
    <message>
        <source>A later save ended the watch.</source>
        <translation>Eine spätere Änderung hat die Beobachtung beendet.</translation>
    </message>
    <message>
        <source>Someone else saved meanwhile: %1.</source>
        <translation>Inzwischen hat jemand anderes gespeichert: %1.</translation>
    </message>
    <message>
        <source>That replaces your change, so the watch has ended.</source>
        <translation>Das ersetzt Ihre Änderung, daher ist die Beobachtung beendet.</translation>
    </message>
    <message>
        <source>You ended the watch early.</source>
        <translation>Sie haben die Beobachtung vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Neuer Versuch. %1</translation>
    </message>
    <message>
        <source>It could not be taken back. %1</source>
        <translation>Die Rücknahme ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Takes back the save of %1</source>
        <translation>Nimmt die Änderung von %1 zurück</translation>
    </message>
    <message>
        <source>The save of %1 does harm. Taking it back…</source>
        <translation>Die Änderung von %1 schadet. Sie wird zurückgenommen…</translation>
    </message>
    <message>
        <source>Taking back the save of %1…</source>
        <translation>Die Änderung von %1 wird zurückgenommen…</translation>
    </message>
    <message>
        <source>Requests fare worse, but not because of the save of %1.</source>
        <translation>Anfragen laufen schlechter, aber nicht wegen der Änderung von %1.</translation>
    </message>
    <message>
        <source>Watching the save of %1 · %2 left</source>
        <translation>Die Änderung von %1 wird beobachtet · noch %2</translation>
    </message>
    <message>
        <source>The save of %1 is not watched.</source>
        <translation>Die Änderung von %1 wird nicht beobachtet.</translation>
    </message>
    <message>
        <source>The save of %1 was taken back after %2.</source>
        <translation>Die Änderung von %1 wurde nach %2 zurückgenommen.</translation>
    </message>
    <message>
        <source>The save of %1 does harm.</source>
        <translation>Die Änderung von %1 schadet.</translation>
    </message>
    <message>
        <source>The save of %1 did no harm.</source>
        <translation>Die Änderung von %1 hat nicht geschadet.</translation>
    </message>
    <message>
        <source>It is not known whether the save of %1 did harm.</source>
        <translation>Ob die Änderung von %1 geschadet hat, ist nicht bekannt.</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::GatewaySource</name>
    <message>
        <source>Relayed by the control plane</source>
        <translation>Über die Control Plane</translation>
    </message>
    <message>
        <source>From the gateways</source>
        <translation>Von den Gateways</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::PrometheusSource</name>
    <message>
        <source>From Prometheus</source>
        <translation>Aus Prometheus</translation>
    </message>
    <message>
        <source>Prometheus at %1 has no current samples of the gateways.</source>
        <translation>Prometheus unter %1 hat keine aktuellen Messwerte der Gateways.</translation>
    </message>
    <message>
        <source>Prometheus gave only part of an answer, so gateways may be missing. %1</source>
        <translation>Prometheus hat nur teilweise geantwortet, daher können Gateways fehlen. %1</translation>
    </message>
    <message>
        <source>That range has too many samples to read one by one. Choose one of up to %1.</source>
        <translation>Dieser Zeitraum hat zu viele Messwerte, um sie einzeln zu lesen. Wählen Sie höchstens %1.</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::prometheus::Client</name>
    <message>
        <source>%1 does not answer as Prometheus&apos;s HTTP API does. Check the address and its path, and whether a sign-in proxy stands in front of it.</source>
        <translation>%1 antwortet nicht wie die HTTP-API von Prometheus. Prüfen Sie die Adresse samt Pfad und ob ein Anmelde-Proxy davor steht.</translation>
    </message>
    <message>
        <source>Prometheus at %1 refused a query: %2</source>
        <translation>Prometheus unter %1 hat eine Abfrage abgelehnt: %2</translation>
    </message>
    <message>
        <source>Prometheus at %1 has no %2 from the last hour. Check the selector, and that it scrapes the gateways.</source>
        <translation>Prometheus unter %1 hat aus der letzten Stunde kein %2. Prüfen Sie den Selektor und ob es die Gateways abfragt.</translation>
    </message>
    <message>
        <source>Prometheus at %1 redirects, which Spillway never follows. Give the address that it leads to, or one that needs no sign-in page.</source>
        <translation>Prometheus unter %1 leitet weiter, und Spillway folgt keiner Weiterleitung. Geben Sie die Zieladresse an oder eine, die ohne Anmeldeseite auskommt.</translation>
    </message>
    <message>
        <source>The answer of Prometheus at %1 is too large. Choose fewer gateways with the selector.</source>
        <translation>Die Antwort von Prometheus unter %1 ist zu groß. Wählen Sie mit dem Selektor weniger Gateways.</translation>
    </message>
    <message>
        <source>Prometheus at %1 did not accept the token or password.</source>
        <translation>Prometheus unter %1 hat das Token oder Passwort nicht angenommen.</translation>
    </message>
    <message>
        <source>Prometheus at %1 needs a token, or a user name and a password.</source>
        <translation>Prometheus unter %1 verlangt ein Token oder Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>Prometheus at %1 is down or too busy (HTTP %2).</source>
        <translation>Prometheus unter %1 ist ausgefallen oder überlastet (HTTP %2).</translation>
    </message>
    <message numerus="yes">
        <source>It scrapes %Ln gateway(s), every %1.</source>
        <translation>
            <numerusform>Es fragt %Ln Gateway ab, alle %1.</numerusform>
            <numerusform>Es fragt %Ln Gateways ab, alle %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It knows %Ln gateway(s), but has read none twice in the last five minutes.</source>
        <translation>
            <numerusform>Es kennt %Ln Gateway, hat es aber in den letzten fünf Minuten nicht zweimal gelesen.</numerusform>
            <numerusform>Es kennt %Ln Gateways, hat aber in den letzten fünf Minuten keines zweimal gelesen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::AdviceBanners</name>
    <message>
        <source>Advice</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>Empfehlungen (%1)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::BackoffBars</name>
    <message>
        <source>Retries</source>
        <translation>Retries</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>Retry %1</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>Retries %1–%2</source>
        <translation>Retries %1–%2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>spillway::ui::BarList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::CapacityCard</name>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Planen für</translation>
    </message>
    <message>
        <source>× traffic</source>
        <translation>× Traffic</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>never measured</source>
        <translation>nie gemessen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainDraft</name>
    <message>
        <source>The text cannot be read. Mend it first.</source>
        <translation>Der Text ist nicht lesbar. Korrigieren Sie ihn zuerst.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainFile</name>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Das ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>The chain was not saved</source>
        <translation>Die Kette wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>The editor&apos;s files have 1 MiB at most.</source>
        <translation>Dateien im Editor dürfen höchstens 1 MiB groß sein.</translation>
    </message>
    <message>
        <source>New chain</source>
        <translation>Neue Kette</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainFiles</name>
    <message>
        <source>Overwrite the changed file?</source>
        <translation>Geänderte Datei überschreiben?</translation>
    </message>
    <message>
        <source>Another program has changed %1 since your edits began. Its changes would be lost.</source>
        <translation>Ein anderes Programm hat %1 seit Beginn Ihrer Bearbeitung geändert. Dessen Änderungen würden verloren gehen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Open a chain</source>
        <translation>Kette öffnen</translation>
    </message>
    <message>
        <source>Chains (*.yaml *.yml *.toml *.json)</source>
        <translation>Ketten (*.yaml *.yml *.toml *.json)</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Your edits are still here. Saving asks before it overwrites the file.</source>
        <translation>Ihre Änderungen sind noch da. Beim Speichern wird vor dem Überschreiben nachgefragt.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>%1 can no longer be read. Save to write it again.</source>
        <translation>%1 ist nicht mehr lesbar. Speichern Sie, um die Datei neu zu schreiben.</translation>
    </message>
    <message>
        <source>Save the chain</source>
        <translation>Kette speichern</translation>
    </message>
    <message>
        <source>The chain was not saved</source>
        <translation>Die Kette wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Discard the unsaved edits?</source>
        <translation>Ungespeicherte Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Your edits of “%1” would be lost.</source>
        <translation>Ihre Änderungen an „%1“ würden verloren gehen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainForm</name>
    <message>
        <source>Each try has its own deadline.</source>
        <translation>Jeder Versuch hat seine eigene Frist.</translation>
    </message>
    <message>
        <source>One deadline covers all tries and waits.</source>
        <translation>Eine Frist gilt für alle Versuche und Pausen.</translation>
    </message>
    <message>
        <source>A keyed request can run twice.</source>
        <translation>Eine Anfrage mit Key kann doppelt laufen.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Not declared</source>
        <translation>Nicht deklariert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>A request passes these in turn. Drag one to move it.</source>
        <translation>Eine Anfrage durchläuft diese der Reihe nach. Zum Verschieben ziehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Spillway has no form for this one. Edit it in the text.</source>
        <translation>Dafür hat Spillway kein Formular. Bearbeiten Sie es im Text.</translation>
    </message>
    <message>
        <source>The text has problems that no field here shows.</source>
        <translation>Der Text hat Probleme, die hier kein Feld zeigt.</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>“%1” of this file</source>
        <translation>„%1“ aus dieser Datei</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainPreview</name>
    <message>
        <source>What this draft does</source>
        <translation>So wirkt der Entwurf</translation>
    </message>
    <message>
        <source>Scenario of the preview</source>
        <translation>Szenario der Vorschau</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>Im Labor öffnen</translation>
    </message>
    <message>
        <source>Find a better chain…</source>
        <translation>Bessere Kette finden…</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (im Labor)</translation>
    </message>
    <message>
        <source>The forecast appears once the chain has no problem.</source>
        <translation>Die Prognose erscheint, sobald die Kette kein Problem mehr hat.</translation>
    </message>
    <message>
        <source>Simulated with the last valid draft.</source>
        <translation>Mit dem letzten gültigen Entwurf simuliert.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainText</name>
    <message>
        <source>Chain YAML</source>
        <translation>YAML der Kette</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1 · %2</source>
        <translation>Zeile %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %Ln warning(s)</source>
        <translation>
            <numerusform>Gültig, mit %Ln Warnung</numerusform>
            <numerusform>Gültig, mit %Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Nur die ersten %L1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Valid, with no warnings</source>
        <translation>Gültig, keine Warnungen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainsScreen</name>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Run on the Test Gateway</source>
        <translation>Im Test-Gateway starten</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln ungespeicherter Wert</numerusform>
            <numerusform>%Ln ungespeicherte Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · router “%2”, %3</source>
        <translation>%1 · Router „%2“, %3</translation>
    </message>
    <message>
        <source>Router: %1</source>
        <translation>Router: %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Noch in keiner Datei</translation>
    </message>
    <message>
        <source>Save a chain with problems?</source>
        <translation>Kette mit Problemen speichern?</translation>
    </message>
    <message>
        <source>Spillway&apos;s gateway would not load the file.</source>
        <translation>Das Gateway von Spillway würde die Datei nicht laden.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChartCard</name>
    <message>
        <source>Show all</source>
        <translation>Alles anzeigen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChartOrTable</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1 as a table</source>
        <translation>%1 als Tabelle</translation>
    </message>
</context>
<context>
    <name>spillway::ui::CompareDialog</name>
    <message>
        <source>Compare deployments</source>
        <translation>Deployments vergleichen</translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation>%1 (Produktion)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Load the second as draft</source>
        <translation>Zweites als Entwurf laden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading its policy…</source>
        <translation>Policy wird gelesen…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::CompareTab</name>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
    <message>
        <source>Playing live…</source>
        <translation>Läuft live…</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML-Bericht</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV of the seeds</source>
        <translation>CSV der Seeds</translation>
    </message>
    <message>
        <source>CSV of the charts</source>
        <translation>CSV der Diagramme</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Comparison</name>
    <message>
        <source>Show all settings</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln setting(s) differ.</source>
        <translation>
            <numerusform>%Ln Unterschied.</numerusform>
            <numerusform>%Ln Unterschiede.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::CredentialsForm</name>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation>Admin-Token</translation>
    </message>
    <message>
        <source>Email and password</source>
        <translation>E-Mail und Passwort</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Kept in the system keychain, or in memory where there is none.</source>
        <translation>Liegt im System-Schlüsselbund oder, falls es keinen gibt, im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Never stored.</source>
        <translation>Wird nie gespeichert.</translation>
    </message>
    <message>
        <source>One-time code</source>
        <translation>Einmalcode</translation>
    </message>
    <message>
        <source>Six digits from your authenticator app, or a recovery code.</source>
        <translation>Sechs Ziffern aus Ihrer Authenticator-App oder ein Wiederherstellungscode.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Enter your email.</source>
        <translation>Geben Sie Ihre E-Mail-Adresse ein.</translation>
    </message>
    <message>
        <source>Enter your password.</source>
        <translation>Geben Sie Ihr Passwort ein.</translation>
    </message>
    <message>
        <source>Enter the code.</source>
        <translation>Geben Sie den Code ein.</translation>
    </message>
    <message>
        <source>Enter the token.</source>
        <translation>Geben Sie das Token ein.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentDialog</name>
    <message>
        <source>There is no readable file at this path.</source>
        <translation>Unter diesem Pfad liegt keine lesbare Datei.</translation>
    </message>
    <message>
        <source>Add deployment</source>
        <translation>Deployment hinzufügen</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>This is production</source>
        <translation>Produktionsumgebung</translation>
    </message>
    <message>
        <source>Send my token or password to this address unencrypted</source>
        <translation>Token oder Passwort unverschlüsselt an diese Adresse senden</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>Private CA</translation>
    </message>
    <message>
        <source>A PEM file, trusted beside the system&apos;s authorities.</source>
        <translation>Eine PEM-Datei, der zusätzlich zu den CAs des Systems vertraut wird.</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file, if the server asks for one.</source>
        <translation>Eine PEM-Datei, falls der Server ein Zertifikat verlangt.</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Client-Schlüssel</translation>
    </message>
    <message>
        <source>Not needed if the certificate&apos;s file holds it.</source>
        <translation>Nicht nötig, wenn die Zertifikatsdatei ihn enthält.</translation>
    </message>
    <message>
        <source>Gateway addresses</source>
        <translation>Gateway-Adressen</translation>
    </message>
    <message>
        <source>One a line, for Monitor. With none, it reads the one gateway that the control plane relays. No token is sent to them.</source>
        <translation>Eine pro Zeile, für das Monitoring. Ohne Angabe liest es das eine Gateway hinter der Control Plane. An diese Adressen geht kein Token.</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.cer *.key)</source>
        <translation>PEM-Dateien (*.pem *.crt *.cer *.key)</translation>
    </message>
    <message>
        <source>Spillway will use %1</source>
        <translation>Spillway verwendet %1</translation>
    </message>
    <message>
        <source>Of the control plane, which listens on port 4001 by default.</source>
        <translation>Adresse der Control Plane, standardmäßig auf Port 4001.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird abgefragt…</translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation>Dieses Konto braucht zusätzlich einen Einmalcode.</translation>
    </message>
    <message>
        <source>Enter it, then test or save again.</source>
        <translation>Geben Sie ihn ein und testen oder speichern Sie erneut.</translation>
    </message>
    <message>
        <source>This role may read the policy but not change it.</source>
        <translation>Diese Rolle darf die Policy lesen, aber nicht ändern.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Verbunden: %1</translation>
    </message>
    <message>
        <source>Use that address</source>
        <translation>Adresse übernehmen</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live gateway(s).</source>
        <translation>
            <numerusform>%Ln aktives Gateway.</numerusform>
            <numerusform>%Ln aktive Gateways.</numerusform>
        </translation>
    </message>
    <message>
        <source>Address %L1: %2</source>
        <translation>Adresse %L1: %2</translation>
    </message>
    <message>
        <source>Certificates, monitoring and release</source>
        <translation>Zertifikate, Monitoring und Release</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation>Nicht entfernt</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Spillway forgets its settings, its token and any unsaved draft. The server is not touched.</source>
        <translation>Spillway löscht die Einstellungen, das Token und einen ungespeicherten Entwurf dieses Deployments. Der Server bleibt unberührt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DrillDown</name>
    <message>
        <source>The config cannot be read, so cooldowns and breakers are not known.</source>
        <translation>Die Konfiguration ist nicht lesbar, daher sind Cooldowns und Circuit Breaker unbekannt.</translation>
    </message>
    <message>
        <source>A target that fails is parked for at least %1.</source>
        <translation>Ein Ziel, das fehlschlägt, geht für mindestens %1 in den Cooldown.</translation>
    </message>
    <message>
        <source>Cooldowns are off.</source>
        <translation>Cooldowns sind aus.</translation>
    </message>
    <message numerus="yes">
        <source>A breaker opens for %1 after %Ln failure(s) in a row.</source>
        <translation>
            <numerusform>Ein Circuit Breaker öffnet nach %Ln Fehler für %1.</numerusform>
            <numerusform>Ein Circuit Breaker öffnet nach %Ln Fehlern in Folge für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Breakers are off.</source>
        <translation>Circuit Breaker sind aus.</translation>
    </message>
    <message>
        <source>Route “%1”</source>
        <translation>Route „%1“</translation>
    </message>
    <message>
        <source>Provider “%1”</source>
        <translation>Provider „%1“</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed or shed</source>
        <translation>Fehler oder abgewiesen</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 (standby)</source>
        <translation>%1 (Reserve)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DrillsTab</name>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Each trouble lasts, in place of passing faults. Click a row to open it in Compare.</source>
        <translation>Jede Störung hält an und ersetzt vorübergehende. Ein Klick öffnet die Zeile unter „Vergleichen“.</translation>
    </message>
    <message>
        <source>Results are on their way.</source>
        <translation>Die Ergebnisse kommen gleich.</translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation>Klicken Sie auf „Starten“.</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML-Bericht</translation>
    </message>
    <message>
        <source>JSON of the drills</source>
        <translation>JSON der Übungen</translation>
    </message>
    <message>
        <source>JSON of the capacity</source>
        <translation>JSON der Kapazität</translation>
    </message>
    <message>
        <source>Drilling…</source>
        <translation>Übungen laufen…</translation>
    </message>
    <message>
        <source>Measuring capacity…</source>
        <translation>Kapazität wird gemessen…</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>Abhilfen werden erprobt…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ExportMenu</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FatesCard</name>
    <message>
        <source>What became of every request</source>
        <translation>Was aus jeder Anfrage wurde</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Answered by a provider or from the cache.</source>
        <translation>Von einem Provider oder aus dem Cache beantwortet.</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>The queue was full, or the wait for a place timed out.</source>
        <translation>Die Queue war voll, oder das Warten auf einen Platz lief ab.</translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation>Provider-Fehler</translation>
    </message>
    <message>
        <source>An error status, no response, or a response that broke off.</source>
        <translation>Ein Fehlerstatus, keine Antwort oder eine abgebrochene Antwort.</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Every target had failed or was parked. Only Rolter 0.1.0 sets these apart, by counting them nowhere.</source>
        <translation>Jedes Ziel war fehlgeschlagen oder im Cooldown. Nur bei Rolter 0.1.0 stehen sie gesondert, weil es sie nirgends zählt.</translation>
    </message>
    <message>
        <source>Caller left</source>
        <translation>Client gab auf</translation>
    </message>
    <message>
        <source>The caller gave up before the end of the response.</source>
        <translation>Der Client gab vor dem Ende der Antwort auf.</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Nicht zugelassen</translation>
    </message>
    <message>
        <source>Refused for a key, a budget or a rate limit, as malformed or for an unknown model. They count neither for nor against success.</source>
        <translation>Abgelehnt wegen Schlüssel, Budget oder Ratenlimit, als fehlerhaft oder wegen eines unbekannten Modells. Sie zählen weder für noch gegen den Erfolg.</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>How many more requests are open than before.</source>
        <translation>Wie viele Anfragen mehr offen sind als zuvor.</translation>
    </message>
    <message>
        <source>The readings do not tell.</source>
        <translation>Die Messwerte geben das nicht her.</translation>
    </message>
    <message>
        <source>Arrived in %1: %2. “≈” marks what is derived rather than counted, and “?” what is not known.</source>
        <translation>Eingegangen in %1: %2. „≈“ steht für abgeleitet statt gezählt, „?“ für unbekannt.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FigureTable</name>
    <message>
        <source>Enter opens the row.</source>
        <translation>Die Eingabetaste öffnet die Zeile.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FileExport</name>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Nichts wurde geschrieben</translation>
    </message>
    <message>
        <source>Write over the file?</source>
        <translation>Datei überschreiben?</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 gibt es bereits.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Write over it</source>
        <translation>Überschreiben</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FileField</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Browse: %1</source>
        <translation>Wählen: %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Forecast</name>
    <message>
        <source>%1, simulated</source>
        <translation>%1, simuliert</translation>
    </message>
    <message>
        <source>%1, live</source>
        <translation>%1, live</translation>
    </message>
    <message>
        <source>%1, rolter</source>
        <translation>%1, rolter</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No objective is set</source>
        <translation>Kein SLO festgelegt</translation>
    </message>
    <message>
        <source>✓ The saved policy meets the objective</source>
        <translation>✓ Die gespeicherte Policy erfüllt das SLO</translation>
    </message>
    <message>
        <source>✕ The saved policy misses the objective</source>
        <translation>✕ Die gespeicherte Policy verfehlt das SLO</translation>
    </message>
    <message>
        <source>✓ The chain meets the objective</source>
        <translation>✓ Die Kette erfüllt das SLO</translation>
    </message>
    <message>
        <source>✕ The chain misses the objective</source>
        <translation>✕ Die Kette verfehlt das SLO</translation>
    </message>
    <message>
        <source>✓ The draft meets the objective</source>
        <translation>✓ Der Entwurf erfüllt das SLO</translation>
    </message>
    <message>
        <source>✕ The draft misses the objective</source>
        <translation>✕ Der Entwurf verfehlt das SLO</translation>
    </message>
    <message numerus="yes">
        <source>in %L1 of %Ln seed(s)</source>
        <translation>
            <numerusform>bei %L1 von %Ln Seed</numerusform>
            <numerusform>bei %L1 von %Ln Seeds</numerusform>
        </translation>
    </message>
    <message>
        <source>in one live run</source>
        <translation>in einem Live-Lauf</translation>
    </message>
    <message>
        <source>? The saved policy is not shown to meet the objective</source>
        <translation>? Für die gespeicherte Policy ist das SLO nicht belegt</translation>
    </message>
    <message>
        <source>? The chain is not shown to meet the objective</source>
        <translation>? Für die Kette ist das SLO nicht belegt</translation>
    </message>
    <message>
        <source>? The draft is not shown to meet the objective</source>
        <translation>? Für den Entwurf ist das SLO nicht belegt</translation>
    </message>
    <message>
        <source>Modelled on Rolter %1.</source>
        <translation>Nach Rolter %1 modelliert.</translation>
    </message>
    <message>
        <source>Modelled on Rolter&apos;s manual, which is %1.</source>
        <translation>Nach Rolters Handbuch modelliert, das %1 ist.</translation>
    </message>
    <message>
        <source>That is the scenario&apos;s release. The deployment&apos;s is not known.</source>
        <translation>Das ist das Release des Szenarios. Das des Deployments ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ForecastView</name>
    <message>
        <source>As saved</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Success over time</source>
        <translation>Erfolgsquote im Zeitverlauf</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
    <message>
        <source>Success: saved dashed, draft solid</source>
        <translation>Erfolg: bisher gestrichelt, Entwurf durchgezogen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FormModel</name>
    <message>
        <source>Enter a whole number.</source>
        <translation>Geben Sie eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation>Geben Sie eine Zahl ein, z.&#xa0;B. %1.</translation>
    </message>
    <message>
        <source>Enter a number above 0 and up to 100, like %1.</source>
        <translation>Geben Sie eine Zahl über 0 und bis 100 ein, z.&#xa0;B. %1.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Enter a time, like %1 or 1m30s.</source>
        <translation>Geben Sie eine Zeit ein, z.&#xa0;B. %1 oder 1m30s.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>There is none to choose yet. Add one first.</source>
        <translation>Die Liste ist noch leer. Fügen Sie erst einen Eintrag hinzu.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Wählen Sie einen Eintrag.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Enter a number from 0 to 100, like %1.</source>
        <translation>Geben Sie eine Zahl von 0 bis 100 ein, z.&#xa0;B. %1.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaySource</name>
    <message>
        <source>Run this file with “spillwayctl gateway”.</source>
        <translation>Führen Sie diese Datei mit „spillwayctl gateway“ aus.</translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation>Policy von „%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>The policy of “%1” cannot be read.</source>
        <translation>Die Policy von „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It is not known which release “%1” runs.</source>
        <translation>Es ist unbekannt, mit welchem Release „%1“ läuft.</translation>
    </message>
    <message>
        <source>Releases queue and retry differently, so the test gateway does not guess.</source>
        <translation>Releases behandeln Queue und Retries unterschiedlich, daher rät das Test-Gateway nicht.</translation>
    </message>
    <message>
        <source>The draft has a problem, so the last valid draft is used.</source>
        <translation>Der Entwurf hat ein Problem, daher gilt der letzte gültige Entwurf.</translation>
    </message>
    <message>
        <source>Mend it in Performance Tuning, and the gateway follows.</source>
        <translation>Beheben Sie es im Performance-Tuning, dann zieht das Gateway nach.</translation>
    </message>
    <message>
        <source>Choose a rolter.toml.</source>
        <translation>Wählen Sie eine rolter.toml.</translation>
    </message>
    <message>
        <source>Scripted providers stand in for its own, until you say otherwise.</source>
        <translation>Mock-Provider ersetzen die Provider der Datei, bis Sie es anders festlegen.</translation>
    </message>
    <message>
        <source>%1 has errors, so its last valid version is used.</source>
        <translation>%1 enthält Fehler, daher gilt die letzte gültige Version.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>Hinweise zu %1</translation>
    </message>
    <message>
        <source>The chain has errors, so its last valid text is used.</source>
        <translation>Die Kette enthält Fehler, daher gilt ihr letzter gültiger Text.</translation>
    </message>
    <message numerus="yes">
        <source>The test gateway takes %Ln upstream(s) at most.</source>
        <translation>
            <numerusform>Das Test-Gateway unterstützt höchstens %Ln Upstream.</numerusform>
            <numerusform>Das Test-Gateway unterstützt höchstens %Ln Upstreams.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draft for “%1”.</source>
        <translation>Der Entwurf für „%1“.</translation>
    </message>
    <message>
        <source>The saved policy of “%1”.</source>
        <translation>Die gespeicherte Policy von „%1“.</translation>
    </message>
    <message>
        <source>The routes of %1.</source>
        <translation>Die Routen aus %1.</translation>
    </message>
    <message>
        <source>This is a Turna configuration, not a rolter.toml. Open it as a middleware chain.</source>
        <translation>Dies ist eine Turna-Konfiguration, keine rolter.toml. Öffnen Sie sie als Middleware-Kette.</translation>
    </message>
    <message>
        <source>The draft of “%1”, from Chains.</source>
        <translation>Der Entwurf von „%1“, aus „Ketten“.</translation>
    </message>
    <message>
        <source>The chain has errors. Mend them in Chains to run it.</source>
        <translation>Die Kette hat Fehler. Beheben Sie sie unter „Ketten“, um sie zu starten.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysCard</name>
    <message>
        <source>Silent since %1</source>
        <translation>Stumm seit %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Waiting for the change</source>
        <translation>Wartet auf Änderung</translation>
    </message>
    <message>
        <source>Treated as honouring Workers. %1</source>
        <translation>Gilt als Release, das „Worker“ beachtet. %1</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Gateways</translation>
    </message>
    <message>
        <source>Copy curl command</source>
        <translation>curl-Befehl kopieren</translation>
    </message>
    <message>
        <source>Another copy of Spillway runs this sandbox. It serves the model “demo”.</source>
        <translation>Eine andere Spillway-Instanz betreibt diese Sandbox. Sie bedient das Modell „demo“.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway serves the model “demo” here, without a key.</source>
        <translation>Das Gateway der Sandbox bedient hier das Modell „demo“, ohne Key.</translation>
    </message>
    <message>
        <source>Their versions are not known while there is no connection.</source>
        <translation>Ohne Verbindung sind die Versionen der Gateways unbekannt.</translation>
    </message>
    <message>
        <source>No live gateway is listed. One is listed once it polls this control plane with ROLTER_NODE_ID or HOSTNAME set.</source>
        <translation>Kein aktives Gateway ist gelistet. Ein Gateway erscheint, sobald es diese Control Plane abfragt und ROLTER_NODE_ID oder HOSTNAME gesetzt ist.</translation>
    </message>
    <message>
        <source>%1 (draining)</source>
        <translation>%1 (läuft leer)</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Gone without confirming the change</source>
        <translation>Ohne Bestätigung verschwunden</translation>
    </message>
    <message>
        <source>Treated as Rolter %1. %2</source>
        <translation>Gilt als Rolter %1. %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysPanel</name>
    <message>
        <source>Gateways</source>
        <translation>Gateways</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Succeed</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Offene Anfragen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Show gateways</source>
        <translation>Gateways zeigen</translation>
    </message>
    <message>
        <source>Hide gateways</source>
        <translation>Gateways ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running version %1</source>
        <translation>
            <numerusform>%Ln mit Version %1</numerusform>
            <numerusform>%Ln mit Version %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <translation>
            <numerusform>%Ln läuft</numerusform>
            <numerusform>%Ln laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not read</source>
        <translation>
            <numerusform>%Ln nicht gelesen</numerusform>
            <numerusform>%Ln nicht gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Restarted %1</source>
        <translation>Neustart %1</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Antwortet</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GuardBar</name>
    <message>
        <source>Your change is a draft again, and the old policy is back (%1).</source>
        <translation>Ihre Änderung ist wieder ein Entwurf, und die alte Policy ist zurück (%1).</translation>
    </message>
    <message>
        <source>Open Monitor</source>
        <translation>Monitoring öffnen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Revert anyway</source>
        <translation>Trotzdem zurücknehmen</translation>
    </message>
    <message>
        <source>Revert now</source>
        <translation>Jetzt zurücknehmen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::HelpWindow</name>
    <message>
        <source>Spillway&apos;s manual</source>
        <translation>Spillway-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>It is not on this page.</source>
        <translation>Auf dieser Seite nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Compare deployments…</source>
        <translation>Deployments vergleichen…</translation>
    </message>
    <message>
        <source>Load as draft</source>
        <translation>Als Entwurf laden</translation>
    </message>
    <message>
        <source>Undo this change…</source>
        <translation>Änderung zurücknehmen…</translation>
    </message>
    <message>
        <source>Review: undo this change</source>
        <translation>Prüfung: Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Revert to this version…</source>
        <translation>Version wiederherstellen…</translation>
    </message>
    <message>
        <source>Review: revert to %1</source>
        <translation>Prüfung: Version vom %1 wiederherstellen</translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation>Noch keine Versionen</translation>
    </message>
    <message>
        <source>Save a change in Performance Tuning, and it shows here.</source>
        <translation>Speichern Sie eine Änderung im Performance-Tuning, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Two versions compared</source>
        <translation>Zwei Versionen im Vergleich</translation>
    </message>
    <message>
        <source>From the older to the newer.</source>
        <translation>Von der älteren zur neueren.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Replace your draft?</source>
        <translation>Ihren Entwurf ersetzen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace draft</source>
        <translation>Entwurf ersetzen</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Select one to see its change, or two with Ctrl or Shift to compare them.</source>
        <translation>Eine Version zeigt ihre Änderung, zwei (mit Strg oder Umschalt) den Vergleich.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln Version</numerusform>
            <numerusform>%Ln Versionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln unsaved setting(s). Undo in Performance Tuning brings it back.</source>
        <translation>
            <numerusform>Er enthält %Ln ungespeicherten Wert. „Rückgängig“ im Performance-Tuning holt den Entwurf zurück.</numerusform>
            <numerusform>Er enthält %Ln ungespeicherte Werte. „Rückgängig“ im Performance-Tuning holt den Entwurf zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s audit log is still being read. So far, this is only what this machine has seen.</source>
        <translation>Das Audit-Log des Servers wird noch gelesen. Bisher steht hier nur, was dieser Rechner gesehen hat.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>What came before is not known</source>
        <translation>Vorheriger Stand unbekannt</translation>
    </message>
    <message>
        <source>Saved without a change</source>
        <translation>Ohne Änderung gespeichert</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>Alt → neu</translation>
    </message>
    <message>
        <source>Who changed the policy, when and why, and what came of it.</source>
        <translation>Wer die Policy wann und warum geändert hat, und was daraus wurde.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
</context>
<context>
    <name>spillway::ui::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::KeptTwin</name>
    <message>
        <source>The twin was not refreshed. %1</source>
        <translation>Der Zwilling wurde nicht aktualisiert. %1</translation>
    </message>
    <message>
        <source>The kept twin cannot be read. %1</source>
        <translation>Der gespeicherte Zwilling ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Its age is not known.</source>
        <translation>Sein Alter ist unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln day(s) ago.</source>
        <translation>
            <numerusform>Vor %Ln Tag gemessen.</numerusform>
            <numerusform>Vor %Ln Tagen gemessen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln hour(s) ago.</source>
        <translation>
            <numerusform>Vor %Ln Stunde gemessen.</numerusform>
            <numerusform>Vor %Ln Stunden gemessen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln minute(s) ago.</source>
        <translation>
            <numerusform>Vor %Ln Minute gemessen.</numerusform>
            <numerusform>Vor %Ln Minuten gemessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured just now.</source>
        <translation>Gerade eben gemessen.</translation>
    </message>
    <message>
        <source>The twin&apos;s file is not up to date. Spillway keeps trying.</source>
        <translation>Die Datei des Zwillings ist nicht aktuell. Spillway versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::KeyFigures</name>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Offene Anfragen</translation>
    </message>
    <message>
        <source>no readings</source>
        <translation>keine Messwerte</translation>
    </message>
    <message>
        <source>retries %1</source>
        <translation>Retries %1</translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation>SLO %1</translation>
    </message>
    <message>
        <source>no objective</source>
        <translation>kein SLO</translation>
    </message>
    <message>
        <source>usually %1</source>
        <translation>sonst %1</translation>
    </message>
    <message>
        <source>no calm seen yet</source>
        <translation>noch kein Vergleichswert</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabScreen</name>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>The same traffic and faults, under each policy.</source>
        <translation>Gleicher Traffic, gleiche Störungen für jede Policy.</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>%1 wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Release…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Find a better policy…</source>
        <translation>Bessere Policy finden…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Sweep a field…</source>
        <translation>Feld variieren…</translation>
    </message>
    <message>
        <source>Check live…</source>
        <translation>Live prüfen…</translation>
    </message>
    <message>
        <source>an unsaved scenario</source>
        <translation>ein ungespeichertes Szenario</translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>The draft has a problem, so its last valid values run.</source>
        <translation>Der Entwurf hat ein Problem, daher gelten seine letzten gültigen Werte.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Which release?</source>
        <translation>Welches Release?</translation>
    </message>
    <message>
        <source>The draft has the new values. Nothing has been saved.</source>
        <translation>Der Entwurf hat die neuen Werte. Gespeichert wurde nichts.</translation>
    </message>
    <message numerus="yes">
        <source>The scenario has %Ln problem(s)</source>
        <translation>
            <numerusform>Das Szenario hat %Ln Problem</numerusform>
            <numerusform>Das Szenario hat %Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of the Lab</source>
        <translation>Bereiche des Labors</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Drills and capacity</source>
        <translation>Übungen und Kapazität</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>Edit as a scenario</source>
        <translation>Als Szenario bearbeiten</translation>
    </message>
    <message>
        <source>Back to the drills</source>
        <translation>Zurück zu den Übungen</translation>
    </message>
    <message>
        <source>The traffic multiplier has a problem</source>
        <translation>Der Traffic-Faktor hat ein Problem</translation>
    </message>
    <message>
        <source>The chain has a problem</source>
        <translation>Die Kette hat ein Problem</translation>
    </message>
    <message>
        <source>It must be valid once before it can run.</source>
        <translation>Sie muss einmal gültig sein, bevor sie laufen kann.</translation>
    </message>
    <message>
        <source>Find a better chain…</source>
        <translation>Bessere Kette finden…</translation>
    </message>
    <message>
        <source>✓ The twin matches.</source>
        <translation>✓ Der Zwilling stimmt.</translation>
    </message>
    <message>
        <source>✕ The twin does not match.</source>
        <translation>✕ Der Zwilling weicht ab.</translation>
    </message>
    <message>
        <source>The open chain is “%1”.</source>
        <translation>Die geöffnete Kette ist „%1“.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabelTable</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LiveDialog</name>
    <message>
        <source>Check live</source>
        <translation>Live prüfen</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Embedded, with the policy</source>
        <translation>Eingebettet, mit der Policy</translation>
    </message>
    <message>
        <source>My rolter program</source>
        <translation>Mein rolter-Programm</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>It is started on loopback without your environment, and stopped afterwards.</source>
        <translation>Es wird ohne Ihre Umgebungsvariablen auf Loopback gestartet und danach beendet.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>times real time</source>
        <translation>× Echtzeit</translation>
    </message>
    <message>
        <source>Play “%1” too</source>
        <translation>Auch „%1“ abspielen</translation>
    </message>
    <message>
        <source>Plays one seed over real connections on this machine, with scripted providers, and shows it beside the simulation. Nothing reaches your deployment.</source>
        <translation>Spielt einen Seed über echte Verbindungen auf diesem Rechner mit Mock-Providern ab und zeigt ihn neben der Simulation. Nichts erreicht Ihr Deployment.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>This takes %1, and then as long as requests stay open.</source>
        <translation>Das dauert %1 und danach so lange, wie Anfragen offen bleiben.</translation>
    </message>
    <message>
        <source>Choose a program that you may run.</source>
        <translation>Wählen Sie ein Programm, das Sie ausführen dürfen.</translation>
    </message>
    <message>
        <source>Play the others too</source>
        <translation>Auch die anderen abspielen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Performance Tuning</source>
        <translation>Performance-Tuning</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Test Gateway</source>
        <translation>Test-Gateway</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep draft</source>
        <translation>Entwurf behalten</translation>
    </message>
    <message>
        <source>Leave with unsaved edits?</source>
        <translation>Trotz ungespeicherter Änderungen verlassen?</translation>
    </message>
    <message>
        <source>Switch deployment with unsaved edits?</source>
        <translation>Deployment trotz ungespeicherter Änderungen wechseln?</translation>
    </message>
    <message>
        <source>Reload with unsaved edits?</source>
        <translation>Trotz ungespeicherter Änderungen neu laden?</translation>
    </message>
    <message>
        <source>Quit with unsaved edits?</source>
        <translation>Trotz ungespeicherter Änderungen beenden?</translation>
    </message>
    <message>
        <source>PRODUCTION · %1 · %2</source>
        <translation>PRODUKTION · %1 · %2</translation>
    </message>
    <message>
        <source>A kept draft waits here for you, and changes nothing until you save it.</source>
        <translation>Wenn Sie den Entwurf behalten, bleibt er hier liegen und ändert nichts, bis Sie ihn speichern.</translation>
    </message>
    <message>
        <source>These edits would be lost.</source>
        <translation>Diese Änderungen gingen verloren.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This is a sandbox on your machine, so try anything.</source>
        <translation>Dies ist eine Sandbox auf Ihrem Rechner. Probieren Sie ruhig alles aus.</translation>
    </message>
    <message>
        <source>Change a value and watch the forecast, or let the Lab find a better policy. Add your own Rolter in the menu at the top left.</source>
        <translation>Ändern Sie einen Wert und beobachten Sie die Prognose, oder lassen Sie das Labor eine bessere Policy finden. Ihr eigenes Rolter fügen Sie im Menü oben links hinzu.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Quit during the watch?</source>
        <translation>Während der Beobachtung beenden?</translation>
    </message>
    <message>
        <source>Switch deployment during the watch?</source>
        <translation>Deployment während der Beobachtung wechseln?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Switch anyway</source>
        <translation>Trotzdem wechseln</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MiddlewarePanel</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Has no effect now</source>
        <translation>Derzeit ohne Wirkung</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>Vorher %1</translation>
    </message>
    <message>
        <source>%1 · was %2</source>
        <translation>%1 · vorher %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorCharts</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>First token, p99</source>
        <translation>Erstes Token, p99</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>Why requests were lost</source>
        <translation>Warum Anfragen verloren gingen</translation>
    </message>
    <message>
        <source>Caller left</source>
        <translation>Client gab auf</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation>Provider-Fehler</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Retries</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Nicht zugelassen</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Queue and workers</source>
        <translation>Queue und Worker</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Offene Anfragen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation>Belegte Worker</translation>
    </message>
    <message>
        <source>Cooldowns and breakers, of all providers</source>
        <translation>Cooldowns und Breaker aller Provider</translation>
    </message>
    <message>
        <source>Cooldowns begun</source>
        <translation>Begonnene Cooldowns</translation>
    </message>
    <message>
        <source>Breakers opened</source>
        <translation>Geöffnete Breaker</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Never served</source>
        <translation>Nie bedient</translation>
    </message>
    <message>
        <source>This release does not show its queues.</source>
        <translation>Dieses Release zeigt seine Queues nicht.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorScreen</name>
    <message>
        <source>Monitor</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Review: revert the last save</source>
        <translation>Prüfung: letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Rehearse this traffic</source>
        <translation>Traffic durchspielen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the gateways&apos; metrics…</source>
        <translation>Metriken der Gateways werden gelesen…</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics can be read</source>
        <translation>Von keinem Gateway sind Metriken lesbar</translation>
    </message>
    <message>
        <source>No save has been seen yet.</source>
        <translation>Noch keine Änderung erfasst.</translation>
    </message>
    <message>
        <source>Last save %1</source>
        <translation>Gespeichert %1</translation>
    </message>
    <message>
        <source>Last save %1, made elsewhere</source>
        <translation>Extern gespeichert %1</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>Letzte 5 Minuten</translation>
    </message>
    <message>
        <source>Last 20 minutes</source>
        <translation>Letzte 20 Minuten</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 6 hours</source>
        <translation>Letzte 6 Stunden</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>Zurücknehmen…</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Quellen…</translation>
    </message>
    <message>
        <source>Objective…</source>
        <translation>SLO…</translation>
    </message>
    <message>
        <source>Traffic, latency and queues</source>
        <translation>Traffic, Latenz und Queues</translation>
    </message>
    <message>
        <source>Show charts</source>
        <translation>Diagramme zeigen</translation>
    </message>
    <message>
        <source>Hide charts</source>
        <translation>Diagramme ausblenden</translation>
    </message>
    <message>
        <source>Past range…</source>
        <translation>Früherer Zeitraum…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert %1</translation>
    </message>
    <message>
        <source>Past range</source>
        <translation>Früherer Zeitraum</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln gateway(s)</source>
        <translation>
            <numerusform>%1 von %Ln Gateway</numerusform>
            <numerusform>%1 von %Ln Gateways</numerusform>
        </translation>
    </message>
    <message>
        <source>Below: from %1 to %2</source>
        <translation>Unten: von %1 bis %2</translation>
    </message>
    <message>
        <source>This range cannot be read.</source>
        <translation>Dieser Zeitraum ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Spillway needs the gateways&apos; addresses, or a Prometheus that scrapes them. It keeps trying.</source>
        <translation>Spillway braucht die Adressen der Gateways oder ein Prometheus, das sie abfragt. Es versucht es weiter.</translation>
    </message>
    <message>
        <source>Set the sources…</source>
        <translation>Quellen festlegen…</translation>
    </message>
    <message>
        <source>Rehearse this stretch</source>
        <translation>Diesen Abschnitt durchspielen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorTables</name>
    <message>
        <source>lowest %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Succeed</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Success over time</source>
        <translation>Erfolgsquote im Zeitverlauf</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>The readings do not tell.</source>
        <translation>Die Messwerte geben das nicht her.</translation>
    </message>
    <message>
        <source>The readings show none.</source>
        <translation>Die Messwerte zeigen keine.</translation>
    </message>
    <message>
        <source>Requests were lost that the metrics do not assign to a route.</source>
        <translation>Es gingen Anfragen verloren, die die Metriken keiner Route zuordnen.</translation>
    </message>
    <message>
        <source>Derived: the metrics do not say whose these losses are.</source>
        <translation>Abgeleitet: Die Metriken sagen nicht, wessen Verluste das sind.</translation>
    </message>
    <message>
        <source>This release does not show its queues.</source>
        <translation>Dieses Release zeigt seine Queues nicht.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation>Belegte Worker</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorView</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>objective missed</source>
        <translation>SLO verfehlt</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>a gateway is missing</source>
        <translation>ein Gateway fehlt</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorWording</name>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>objective %1, p99 within %2</source>
        <translation>SLO %1, p99 bis %2</translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation>SLO %1</translation>
    </message>
    <message>
        <source>%1, first token within %2</source>
        <translation>%1, erstes Token bis %2</translation>
    </message>
    <message>
        <source>The breaker is off, or the control plane does not tell its state.</source>
        <translation>Der Circuit Breaker ist aus, oder die Control Plane nennt seinen Zustand nicht.</translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation>Breaker geschlossen</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>Breaker offen</translation>
    </message>
    <message>
        <source>Breaker half open</source>
        <translation>Breaker halb offen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ObjectiveDialog</name>
    <message>
        <source>Objective of “%1”</source>
        <translation>SLO von „%1“</translation>
    </message>
    <message>
        <source>Requests that must succeed</source>
        <translation>Anfragen, die gelingen müssen</translation>
    </message>
    <message>
        <source>It holds for each route too. Empty means 99%.</source>
        <translation>Gilt auch für jede Route. Leer bedeutet 99%.</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>Such as 8s or 500ms. Empty means that latency is not judged.</source>
        <translation>Etwa 8s oder 500ms. Leer bedeutet, dass die Latenz nicht bewertet wird.</translation>
    </message>
    <message>
        <source>First token, p99</source>
        <translation>Erstes Token, p99</translation>
    </message>
    <message>
        <source>The same, until the response begins.</source>
        <translation>Dasselbe, bis die Antwort beginnt.</translation>
    </message>
    <message>
        <source>Monitor judges the deployment by this. It is kept on this machine and changes nothing on the server.</source>
        <translation>Daran misst das Monitoring das Deployment. Es bleibt auf diesem Rechner und ändert nichts auf dem Server.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>spillway::ui::OrderCard</name>
    <message>
        <source>%1, number %2 of %3. Ctrl+Left and Ctrl+Right move it.</source>
        <translation>%1, Nummer %2 von %3. Strg+Links und Strg+Rechts verschieben sie.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Add a middleware</source>
        <translation>Middleware hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::OutlookCard</name>
    <message>
        <source>Worst case</source>
        <translation>Worst Case</translation>
    </message>
    <message>
        <source>Of one request.</source>
        <translation>Für eine Anfrage.</translation>
    </message>
    <message>
        <source>Backoff schedule</source>
        <translation>Backoff-Abfolge</translation>
    </message>
    <message>
        <source>A caller waits</source>
        <translation>Ein Client wartet</translation>
    </message>
    <message>
        <source>With long Retry-Afters</source>
        <translation>Mit langem Retry-After</translation>
    </message>
    <message>
        <source>Upstream calls</source>
        <translation>Upstream-Aufrufe</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PastRangeDialog</name>
    <message>
        <source>Enter a date and time such as %1.</source>
        <translation>Geben Sie Datum und Uhrzeit ein, etwa %1.</translation>
    </message>
    <message>
        <source>Past range</source>
        <translation>Früherer Zeitraum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>In local time.</source>
        <translation>In Ortszeit.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Enter a time in the past.</source>
        <translation>Geben Sie einen Zeitpunkt in der Vergangenheit ein.</translation>
    </message>
    <message>
        <source>The end must follow the start by three months at most.</source>
        <translation>Das Ende muss nach dem Anfang liegen, um höchstens drei Monate.</translation>
    </message>
    <message>
        <source>Readings from the gateways are kept for %1. Prometheus as the source reaches further.</source>
        <translation>Messwerte der Gateways werden %1 lang aufbewahrt. Prometheus als Quelle reicht weiter zurück.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyFiles</name>
    <message>
        <source>Import a policy</source>
        <translation>Policy importieren</translation>
    </message>
    <message>
        <source>Policy files (*.json *.toml)</source>
        <translation>Policy-Dateien (*.json *.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The draft already has the values of %1.</source>
        <translation>Der Entwurf hat bereits die Werte aus %1.</translation>
    </message>
    <message>
        <source>The draft was exported to %1.</source>
        <translation>Der Entwurf wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Export the draft</source>
        <translation>Entwurf exportieren</translation>
    </message>
    <message>
        <source>The API&apos;s JSON (*.json)</source>
        <translation>JSON der API (*.json)</translation>
    </message>
    <message>
        <source>Sections of rolter.toml (*.toml)</source>
        <translation>Abschnitte der rolter.toml (*.toml)</translation>
    </message>
    <message>
        <source>The draft is on the clipboard.</source>
        <translation>Der Entwurf liegt in der Zwischenablage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln setting(s) of the draft.</source>
        <translation>
            <numerusform>%1 hat %Ln Einstellung des Entwurfs geändert.</numerusform>
            <numerusform>%1 hat %Ln Einstellungen des Entwurfs geändert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyForm</name>
    <message>
        <source>Answers 503 queue_dropped at once.</source>
        <translation>Antwortet sofort mit 503 queue_dropped.</translation>
    </message>
    <message>
        <source>Waits for a place, then answers 429 queue_timeout.</source>
        <translation>Wartet auf einen Platz, sonst 429 queue_timeout.</translation>
    </message>
    <message>
        <source>Answers 429 queue_full at once.</source>
        <translation>Antwortet sofort mit 429 queue_full.</translation>
    </message>
    <message>
        <source>Each gateway has these workers and this capacity for each provider. The fleet&apos;s total is not known, since no live gateway is listed.</source>
        <translation>Jedes Gateway hat diese Worker und diese Kapazität pro Provider. Die Gesamtwerte sind unbekannt, da kein aktives Gateway gelistet ist.</translation>
    </message>
    <message>
        <source>How hard a failed request is tried on the route&apos;s other targets.</source>
        <translation>Wie oft eine Anfrage nach Fehlern an andere Ziele der Route geht.</translation>
    </message>
    <message>
        <source>Per attempt. A response that has started is never cut.</source>
        <translation>Pro Versuch. Eine begonnene Antwort wird nie abgebrochen.</translation>
    </message>
    <message>
        <source>One queue and one set of workers for each provider.</source>
        <translation>Eine Queue und ein Worker-Pool pro Provider.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Used only with Block.</source>
        <translation>Gilt nur bei „Blockieren“.</translation>
    </message>
    <message>
        <source>Used only with the queue on.</source>
        <translation>Gilt nur bei aktiver Queue.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation>0 = aus</translation>
    </message>
    <message>
        <source>%1 Was %2.</source>
        <translation>%1 Vorher: %2.</translation>
    </message>
    <message>
        <source>%1 · was %2</source>
        <translation>%1 · vorher %2</translation>
    </message>
    <message>
        <source>With the queue off, every request goes straight to its provider, and none is shed.</source>
        <translation>Ohne Queue geht jede Anfrage direkt an ihren Provider, und keine wird abgewiesen.</translation>
    </message>
    <message>
        <source>The fleet&apos;s total needs a valid Capacity and Workers.</source>
        <translation>Für die Gesamtwerte müssen „Kapazität“ und „Worker“ gültig sein.</translation>
    </message>
    <message>
        <source>Counting the fleet…</source>
        <translation>Gateways werden gezählt…</translation>
    </message>
    <message>
        <source>Workers has no effect on this deployment.</source>
        <translation>„Worker“ hat in diesem Deployment keine Wirkung.</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Release…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gateway(s)</source>
        <translation>
            <numerusform>%Ln Gateway</numerusform>
            <numerusform>%Ln Gateways</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet total for each provider (%1): workers %2, capacity %3.</source>
        <translation>Gesamt pro Provider (%1): Worker %2, Kapazität %3.</translation>
    </message>
    <message>
        <source>Fleet total (%1 × %2): workers %3, capacity %4.</source>
        <translation>Gesamt (%1 × %2): Worker %3, Kapazität %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln provider(s)</source>
        <translation>
            <numerusform>%Ln Provider</numerusform>
            <numerusform>%Ln Provider</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PresetsMenu</name>
    <message>
        <source>It meets the objective of the example “%1” on the documented release only. This deployment ignores Workers.</source>
        <translation>Die Vorlage erfüllt das SLO des Beispiels „%1“ nur mit dem dokumentierten Release. Dieses Deployment ignoriert „Worker“.</translation>
    </message>
    <message>
        <source>It meets the objective of the example “%1” on the documented release.</source>
        <translation>Die Vorlage erfüllt das SLO des Beispiels „%1“ mit dem dokumentierten Release.</translation>
    </message>
    <message>
        <source>The draft is now the preset “%1”.</source>
        <translation>Der Entwurf entspricht jetzt der Vorlage „%1“.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PreviewCard</name>
    <message>
        <source>What this draft does</source>
        <translation>So wirkt der Entwurf</translation>
    </message>
    <message>
        <source>Choose the release…</source>
        <translation>Release wählen…</translation>
    </message>
    <message>
        <source>Scenario of the preview</source>
        <translation>Szenario der Vorschau</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>Im Labor öffnen</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (im Labor)</translation>
    </message>
    <message>
        <source>An estimate from a shortened run. The Lab runs all of it.</source>
        <translation>Schätzung aus einem verkürzten Lauf. Das Labor spielt alles durch.</translation>
    </message>
    <message>
        <source>Simulated with the last valid draft.</source>
        <translation>Mit dem letzten gültigen Entwurf simuliert.</translation>
    </message>
    <message>
        <source>This deployment&apos;s twin</source>
        <translation>Zwilling dieses Deployments</translation>
    </message>
    <message>
        <source>Build a twin…</source>
        <translation>Zwilling erstellen…</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>No twin</source>
        <translation>Kein Zwilling</translation>
    </message>
    <message>
        <source>A twin is a simulation of this deployment, learnt from its own traffic. Build one to see what the draft would do here.</source>
        <translation>Ein Zwilling ist eine Simulation dieses Deployments, gelernt aus seinem eigenen Traffic. Erstellen Sie einen, um zu sehen, was der Entwurf hier bewirken würde.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PrometheusForm</name>
    <message>
        <source>Prometheus address</source>
        <translation>Prometheus-Adresse</translation>
    </message>
    <message>
        <source>Monitor then reads the gateways from there, over any past range.</source>
        <translation>Das Monitoring liest die Gateways dann von dort, für jeden vergangenen Zeitraum.</translation>
    </message>
    <message>
        <source>Label selector</source>
        <translation>Label-Selektor</translation>
    </message>
    <message>
        <source>Picks this deployment&apos;s gateways, if it scrapes others.</source>
        <translation>Wählt die Gateways dieses Deployments, falls es auch andere abfragt.</translation>
    </message>
    <message>
        <source>Sign in to Prometheus with</source>
        <translation>Bei Prometheus anmelden mit</translation>
    </message>
    <message>
        <source>No credentials</source>
        <translation>Ohne Zugangsdaten</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-Token</translation>
    </message>
    <message>
        <source>User name and password</source>
        <translation>Benutzername und Passwort</translation>
    </message>
    <message>
        <source>Prometheus token</source>
        <translation>Prometheus-Token</translation>
    </message>
    <message>
        <source>Kept in the system keychain, or in memory where there is none.</source>
        <translation>Liegt im System-Schlüsselbund oder, falls es keinen gibt, im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Prometheus user</source>
        <translation>Prometheus-Benutzer</translation>
    </message>
    <message>
        <source>Prometheus password</source>
        <translation>Prometheus-Passwort</translation>
    </message>
    <message>
        <source>Send these credentials to Prometheus unencrypted</source>
        <translation>Diese Zugangsdaten unverschlüsselt an Prometheus senden</translation>
    </message>
    <message>
        <source>Test Prometheus</source>
        <translation>Prometheus testen</translation>
    </message>
    <message>
        <source>Enter the token.</source>
        <translation>Geben Sie das Token ein.</translation>
    </message>
    <message>
        <source>Enter the user name.</source>
        <translation>Geben Sie den Benutzernamen ein.</translation>
    </message>
    <message>
        <source>Enter the password.</source>
        <translation>Geben Sie das Passwort ein.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird abgefragt…</translation>
    </message>
    <message>
        <source>Prometheus answers</source>
        <translation>Prometheus antwortet</translation>
    </message>
    <message>
        <source>Prometheus cannot be used</source>
        <translation>Prometheus ist nicht nutzbar</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProposalView</name>
    <message>
        <source>Success against p99</source>
        <translation>Erfolgsquote vs. p99</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>Calls per request</source>
        <translation>Aufrufe pro Anfrage</translation>
    </message>
    <message>
        <source>Back to the proposal</source>
        <translation>Zurück zum Vorschlag</translation>
    </message>
    <message>
        <source>In each scenario</source>
        <translation>Pro Szenario</translation>
    </message>
    <message>
        <source>The figures above are the worst of these.</source>
        <translation>Oben stehen die jeweils schlechtesten dieser Werte.</translation>
    </message>
    <message>
        <source>%1 succeed, p99 %2</source>
        <translation>%1 erfolgreich, p99 %2</translation>
    </message>
    <message>
        <source>none succeed</source>
        <translation>keine erfolgreich</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation>Mit aktiver Queue</translation>
    </message>
    <message>
        <source>Take this instead</source>
        <translation>Diese wählen</translation>
    </message>
    <message>
        <source>After an upgrade of Rolter</source>
        <translation>Nach einem Upgrade von Rolter</translation>
    </message>
    <message>
        <source>This has the admission queue off.</source>
        <translation>Hier ist die Admission-Queue aus.</translation>
    </message>
    <message>
        <source>Nothing then limits the calls that reach a provider at once.</source>
        <translation>Nichts begrenzt dann die gleichzeitigen Aufrufe an einen Provider.</translation>
    </message>
    <message>
        <source>Known only for the proposal</source>
        <translation>Nur für den Vorschlag bekannt</translation>
    </message>
    <message>
        <source>It misses the objective already</source>
        <translation>Das SLO wird schon verfehlt</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>Meets the objective</source>
        <translation>Erfüllt das SLO</translation>
    </message>
    <message>
        <source>Misses the objective</source>
        <translation>Verfehlt das SLO</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %Ln policies.</source>
        <translation>
            <numerusform>Die Suche hat %Ln Policy getestet.</numerusform>
            <numerusform>Die Suche hat %Ln Policies getestet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All figures are from %Ln seed(s) that the search never saw.</source>
        <translation>
            <numerusform>Alle Werte stammen von %Ln Seed, den die Suche nicht kannte.</numerusform>
            <numerusform>Alle Werte stammen von %Ln Seeds, die die Suche nicht kannte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. That meets the objective.</source>
        <translation>%1: %2. Das erfüllt das SLO.</translation>
    </message>
    <message>
        <source>%1: %2. That misses the objective.</source>
        <translation>%1: %2. Das verfehlt das SLO.</translation>
    </message>
    <message>
        <source>Not shown to meet the objective</source>
        <translation>SLO nicht belegt</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %Ln chain(s).</source>
        <translation>
            <numerusform>Die Suche hat %Ln Kette ausprobiert.</numerusform>
            <numerusform>Die Suche hat %Ln Ketten ausprobiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML-Bericht</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>These were only simulated. Spillway changes none of them.</source>
        <translation>Diese wurden nur simuliert. Spillway ändert nichts davon.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Drills of “%1”</source>
        <translation>Übungen für „%1“</translation>
    </message>
    <message>
        <source>Higher and further left is better. Pick a point to take that instead.</source>
        <translation>Höher und weiter links ist besser. Wählen Sie einen Punkt, um stattdessen ihn zu nehmen.</translation>
    </message>
    <message>
        <source>With the chain as it is</source>
        <translation>Mit der jetzigen Kette</translation>
    </message>
    <message>
        <source>With the saved policy</source>
        <translation>Mit gespeicherter Policy</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>of today&apos;s traffic</source>
        <translation>des heutigen Traffics</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <translation>Es bleibt, wie es ist</translation>
    </message>
    <message>
        <source>What changes, and why</source>
        <translation>Was sich ändert und warum</translation>
    </message>
    <message>
        <source>No harmless change gains anything.</source>
        <translation>Keine unschädliche Änderung bringt etwas.</translation>
    </message>
    <message>
        <source>Your choice: no change</source>
        <translation>Ihre Wahl: keine Änderung</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProviderDialog</name>
    <message>
        <source>Add a provider</source>
        <translation>Provider hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Enter a name that no other provider has.</source>
        <translation>Geben Sie einen Namen ein, den kein anderer Provider hat.</translation>
    </message>
    <message>
        <source>Leave out any query, user and password.</source>
        <translation>Lassen Sie Query, Benutzer und Passwort weg.</translation>
    </message>
    <message>
        <source>Enter one of the provider&apos;s models.</source>
        <translation>Geben Sie ein Modell des Providers ein.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Scripted</source>
        <translation>Mock</translation>
    </message>
    <message>
        <source>Real, with OpenAI&apos;s API</source>
        <translation>Echt, mit OpenAI-API</translation>
    </message>
    <message>
        <source>Real, with Anthropic&apos;s API</source>
        <translation>Echt, mit Anthropic-API</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>Basis-URL</translation>
    </message>
    <message>
        <source>Calls to a real provider may cost money.</source>
        <translation>Aufrufe an einen echten Provider können Geld kosten.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>What the provider is asked for in place of “demo”.</source>
        <translation>Wird beim Provider anstelle von „demo“ angefragt.</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>Key-Variable</translation>
    </message>
    <message>
        <source>The name of the environment variable with the key. Empty for none.</source>
        <translation>Name der Umgebungsvariablen mit dem Key. Ohne Key leer lassen.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProvidersCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Hanging</source>
        <translation>Hängt</translation>
    </message>
    <message>
        <source>429</source>
        <translation>429</translation>
    </message>
    <message>
        <source>503</source>
        <translation>503</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>TCP-Reset</translation>
    </message>
    <message>
        <source>Cut stream</source>
        <translation>Abriss</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Echt</translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation>Verhalten von %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>Aufrufe: %1</translation>
    </message>
    <message>
        <source>Delay of %1</source>
        <translation>Latenz von %1</translation>
    </message>
    <message>
        <source>Retry-After of %1</source>
        <translation>Retry-After von %1</translation>
    </message>
    <message>
        <source>With this Retry-After. Empty sends none.</source>
        <translation>Mit diesem Retry-After. Leer: keines senden.</translation>
    </message>
    <message>
        <source>Sequence of %1</source>
        <translation>Sequenz von %1</translation>
    </message>
    <message>
        <source>Statuses, hang, reset or cut. It repeats.</source>
        <translation>Statuscodes, hang, reset oder cut. Wiederholt sich.</translation>
    </message>
    <message>
        <source>Calls go to %1 and may cost money.</source>
        <translation>Aufrufe gehen an %1 und können Geld kosten.</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Provider hinzufügen</translation>
    </message>
    <message>
        <source>The configuration&apos;s providers appear here.</source>
        <translation>Hier erscheinen die Provider der Konfiguration.</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>Breaker offen</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Use the deployment&apos;s routes</source>
        <translation>Routen des Deployments</translation>
    </message>
    <message>
        <source>Use a demo route</source>
        <translation>Demo-Route verwenden</translation>
    </message>
    <message>
        <source>Stand-ins for the deployment&apos;s own, with its twin&apos;s times.</source>
        <translation>Stellvertreter für die des Deployments, mit den Zeiten seines Zwillings.</translation>
    </message>
    <message>
        <source>Stand-ins for the deployment&apos;s own.</source>
        <translation>Stellvertreter für die des Deployments.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReleaseField</name>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>With the queue on, Rolter 0.1.0 sends each provider one call at a time.</source>
        <translation>Bei aktiver Queue sendet Rolter 0.1.0 jedem Provider nur einen Aufruf gleichzeitig.</translation>
    </message>
    <message>
        <source>Which release does “%1” run?</source>
        <translation>Mit welchem Release läuft „%1“?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>%1: Workers is honoured</source>
        <translation>%1: „Worker“ wirkt</translation>
    </message>
    <message>
        <source>%1: one call at a time</source>
        <translation>%1: nur ein Aufruf gleichzeitig</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestCard</name>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Run of the request</source>
        <translation>Lauf der Anfrage</translation>
    </message>
    <message>
        <source>None was sent at that time. Click another point of a chart.</source>
        <translation>Zu dieser Zeit wurde keine gesendet. Klicken Sie auf einen anderen Punkt im Diagramm.</translation>
    </message>
    <message>
        <source>The slowest failure in the charts&apos; range</source>
        <translation>Langsamster Fehlschlag im angezeigten Zeitraum</translation>
    </message>
    <message>
        <source>The slowest in the charts&apos; range</source>
        <translation>Die langsamste im angezeigten Zeitraum</translation>
    </message>
    <message>
        <source>The slowest failure at that point</source>
        <translation>Langsamster Fehlschlag an diesem Punkt</translation>
    </message>
    <message>
        <source>The slowest at that point</source>
        <translation>Die langsamste an diesem Punkt</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Anfrage %1</translation>
    </message>
    <message>
        <source>sent at %1</source>
        <translation>gesendet bei %1</translation>
    </message>
    <message>
        <source>The caller&apos;s first send · %1</source>
        <translation>Erster Sendeversuch des Clients · %1</translation>
    </message>
    <message>
        <source>The caller&apos;s retry %1, %2 later · %3</source>
        <translation>Retry %1 des Clients, %2 später · %3</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Waterfall of retry %1</source>
        <translation>Wasserfall von Retry %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestForm</name>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>The configuration has no route.</source>
        <translation>Die Konfiguration hat keine Route.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>Key-Variable</translation>
    </message>
    <message>
        <source>The environment variable with the real server&apos;s key, if it needs one.</source>
        <translation>Umgebungsvariable mit dem Key des echten Servers, falls er einen braucht.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Streamen</translation>
    </message>
    <message>
        <source>Idempotency-Key</source>
        <translation>Idempotency-Key</translation>
    </message>
    <message>
        <source>Burst size</source>
        <translation>Burst-Größe</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Gleichzeitig</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestList</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Mit Fehler</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Mit Retry</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Path, status, provider or id</source>
        <translation>Pfad, Status, Provider oder ID</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 je Anfrage</translation>
    </message>
    <message>
        <source>No requests yet. Send one, or point your own client at the gateway.</source>
        <translation>Noch keine Anfragen. Senden Sie eine oder richten Sie Ihren eigenen Client auf das Gateway.</translation>
    </message>
    <message>
        <source>No request passes the filter.</source>
        <translation>Keine Anfrage passt zum Filter.</translation>
    </message>
    <message>
        <source>The list is paused.</source>
        <translation>Die Liste ist angehalten.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Pick a request to see its attempts, and the reason for each decision.</source>
        <translation>Wählen Sie eine Anfrage, um ihre Versuche und den Grund jeder Entscheidung zu sehen.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Anfrage %1</translation>
    </message>
    <message>
        <source>%1. No provider was called.</source>
        <translation>%1. Kein Provider wurde aufgerufen.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Retries</translation>
    </message>
    <message>
        <source>Shed</source>
        <comment>which requests are shown</comment>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <comment>which requests are shown</comment>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>open: %1</source>
        <translation>offen: %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>mit Fehler: %1</translation>
    </message>
    <message numerus="yes">
        <source>A sample: %Ln recent request(s) of %1. The totals count all.</source>
        <translation>
            <numerusform>Stichprobe: %Ln neuere Anfrage von %1. Die Summen zählen alle.</numerusform>
            <numerusform>Stichprobe: %Ln neuere Anfragen von %1. Die Summen zählen alle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestTable</name>
    <message>
        <source>caller left</source>
        <translation>Client-Abbruch</translation>
    </message>
    <message>
        <source>%1, cut off</source>
        <translation>%1, abgebrochen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsTab</name>
    <message>
        <source>The run failed.</source>
        <translation>Der Lauf ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>These results are out of date</source>
        <translation>Diese Ergebnisse sind veraltet</translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation>Klicken Sie auf „Starten“.</translation>
    </message>
    <message>
        <source>Results are on their way.</source>
        <translation>Die Ergebnisse kommen gleich.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Press Run to rehearse this scenario.</source>
        <translation>Klicken Sie auf „Starten“, um dieses Szenario durchzuspielen.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsTable</name>
    <message>
        <source>One seed cannot tell a small difference from noise.</source>
        <translation>Mit einem Seed lässt sich ein kleiner Unterschied nicht vom Rauschen trennen.</translation>
    </message>
    <message>
        <source>middleware chain</source>
        <translation>Middleware-Kette</translation>
    </message>
    <message>
        <source>Seeds that meet the objective</source>
        <translation>Seeds mit erfülltem SLO</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Counts are the mean of a seed. Beside each figure stands its range over the seeds.</source>
        <translation>Anzahlen sind Mittelwerte pro Seed. Neben jedem Wert steht seine Spanne über alle Seeds.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>A wider window shows more columns.</source>
        <translation>Ein breiteres Fenster zeigt mehr Spalten.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsView</name>
    <message>
        <source>No fault ends in this run</source>
        <translation>In diesem Lauf endet keine Störung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This machine could not keep up, so do not rely on the live figures.</source>
        <translation>Dieser Rechner kam nicht mit, daher sind die Live-Werte nicht verlässlich.</translation>
    </message>
    <message>
        <source>The charts show seed %L1. Drag to zoom, and pick a point for a request&apos;s waterfall.</source>
        <translation>Die Diagramme zeigen Seed %L1. Ziehen zoomt, die Wahl eines Punkts zeigt den Wasserfall einer Anfrage.</translation>
    </message>
    <message>
        <source>Over the seeds:</source>
        <translation>Über alle Seeds:</translation>
    </message>
    <message>
        <source>Each route</source>
        <translation>Je Route</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>✕ Objective missed</source>
        <translation>✕ SLO verfehlt</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReviewDialog</name>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>Alt → neu</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>This changes production: %1</source>
        <translation>Das ändert die Produktion: %1</translation>
    </message>
    <message>
        <source>For every gateway of %1.</source>
        <translation>Für alle Gateways von „%1“.</translation>
    </message>
    <message>
        <source>Continue in the editor</source>
        <translation>Weiter im Editor</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Reading the policy that the server holds now…</source>
        <translation>Aktuelle Policy des Servers wird gelesen…</translation>
    </message>
    <message>
        <source>Someone else changed the same settings.</source>
        <translation>Jemand anderes hat dieselben Einstellungen geändert.</translation>
    </message>
    <message>
        <source>Nothing is saved until you choose a value for each. Cancel keeps your draft.</source>
        <translation>Gespeichert wird erst, wenn Sie für jede einen Wert wählen. Mit „Abbrechen“ bleibt Ihr Entwurf erhalten.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Ursprünglich</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremder Wert</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mein Wert</translation>
    </message>
    <message>
        <source>%1: theirs, %2</source>
        <translation>%1: fremder Wert, %2</translation>
    </message>
    <message>
        <source>%1: mine, %2</source>
        <translation>%1: mein Wert, %2</translation>
    </message>
    <message>
        <source>There is nothing to save.</source>
        <translation>Es gibt nichts zu speichern.</translation>
    </message>
    <message>
        <source>The server already holds these values.</source>
        <translation>Der Server hat diese Werte bereits.</translation>
    </message>
    <message>
        <source>What will be saved</source>
        <translation>Was gespeichert wird</translation>
    </message>
    <message>
        <source>“%1” would break a rule.</source>
        <translation>„%1“ würde eine Regel verletzen.</translation>
    </message>
    <message>
        <source>Saving, then checking what the server stored…</source>
        <translation>Wird gespeichert und danach auf dem Server geprüft…</translation>
    </message>
    <message>
        <source>Nothing has been saved yet.</source>
        <translation>Es wurde noch nichts gespeichert.</translation>
    </message>
    <message>
        <source>The review goes on once you are signed in.</source>
        <translation>Die Prüfung geht weiter, sobald Sie angemeldet sind.</translation>
    </message>
    <message>
        <source>Your sign-in has expired or was withdrawn.</source>
        <translation>Ihre Anmeldung ist abgelaufen oder wurde widerrufen.</translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows your change.</source>
        <translation>Die Antwort des Servers ging verloren, doch die erneut gelesene Policy enthält Ihre Änderung.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReviewForecast</name>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>Prognose wird berechnet…</translation>
    </message>
    <message>
        <source>There is no forecast, as this deployment has no twin. Build one in Monitor.</source>
        <translation>Es gibt keine Prognose, da dieses Deployment keinen Zwilling hat. Erstellen Sie einen unter „Monitoring“.</translation>
    </message>
    <message>
        <source>There is no forecast. %1</source>
        <translation>Es gibt keine Prognose. %1</translation>
    </message>
    <message>
        <source>From the deployment&apos;s twin.</source>
        <translation>Vom Zwilling des Deployments.</translation>
    </message>
    <message>
        <source>Drills passed</source>
        <translation>Bestandene Übungen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RunMenu</name>
    <message>
        <source>Saved against draft</source>
        <translation>Gespeichert vs. Entwurf</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Both releases</source>
        <translation>Beide Releases</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Add a chain file…</source>
        <translation>Kettendatei hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the added chains</source>
        <translation>Hinzugefügte Ketten entfernen</translation>
    </message>
    <message>
        <source>Seeds…</source>
        <translation>Seeds…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Release…</translation>
    </message>
    <message>
        <source>Add a chain</source>
        <translation>Kette hinzufügen</translation>
    </message>
    <message>
        <source>Chains (*.yaml *.yml *.toml *.json)</source>
        <translation>Ketten (*.yaml *.yml *.toml *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SandboxControls</name>
    <message>
        <source>Hang</source>
        <translation>Hängen</translation>
    </message>
    <message>
        <source>Refuse connections</source>
        <translation>Verbindungen ablehnen</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Langsamer werden</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Mit %1 antworten</translation>
    </message>
    <message>
        <source>Sandbox traffic</source>
        <translation>Sandbox-Traffic</translation>
    </message>
    <message>
        <source>Play a scenario</source>
        <translation>Szenario abspielen</translation>
    </message>
    <message>
        <source>Break a provider</source>
        <translation>Provider stören</translation>
    </message>
    <message>
        <source>Mend all</source>
        <translation>Alle reparieren</translation>
    </message>
    <message>
        <source>The sandbox could not do that.</source>
        <translation>Die Sandbox konnte das nicht ausführen.</translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation>Traffic stoppen</translation>
    </message>
    <message>
        <source>Play traffic</source>
        <translation>Traffic abspielen</translation>
    </message>
    <message>
        <source>Another program runs this sandbox, so its traffic is played from there.</source>
        <translation>Ein anderes Programm führt diese Sandbox aus, daher wird ihr Traffic dort abgespielt.</translation>
    </message>
    <message>
        <source>Play some traffic, then break a provider to see an incident. Nothing leaves this machine.</source>
        <translation>Spielen Sie Traffic ab und stören Sie dann einen Provider, um einen Vorfall zu sehen. Nichts verlässt diesen Rechner.</translation>
    </message>
    <message numerus="yes">
        <source>Playing “%1” for %Ln more minute(s).</source>
        <translation>
            <numerusform>„%1“ läuft noch %Ln Minute.</numerusform>
            <numerusform>„%1“ läuft noch %Ln Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken: %1.</source>
        <translation>Gestört: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) beyond the sandbox&apos;s limits were not sent.</source>
        <translation>
            <numerusform>%Ln Anfrage über den Limits der Sandbox wurde nicht gesendet.</numerusform>
            <numerusform>%Ln Anfragen über den Limits der Sandbox wurden nicht gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>Szenarien (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Reparieren</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SaveGuard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioBar</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Traffic multiplier</source>
        <translation>Traffic-Faktor</translation>
    </message>
    <message>
        <source>× traffic</source>
        <translation>× Traffic</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Multiplies the traffic of all routes, and leaves the scenario as it is.</source>
        <translation>Multipliziert den Traffic aller Routen und lässt das Szenario unverändert.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>This deployment&apos;s twin</source>
        <translation>Zwilling dieses Deployments</translation>
    </message>
    <message>
        <source>Rehearse this traffic…</source>
        <translation>Traffic durchspielen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Discard edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Name, notes and release…</source>
        <translation>Name, Notizen und Release…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened here. Saving over it loses that change.</source>
        <translation>%1 wurde seit dem Öffnen geändert. Beim Überschreiben geht diese Änderung verloren.</translation>
    </message>
    <message>
        <source>%1 has comments. Saving over it loses them.</source>
        <translation>%1 enthält Kommentare. Beim Überschreiben gehen sie verloren.</translation>
    </message>
    <message>
        <source>%1 has anchors or x- keys. Saving over it loses them.</source>
        <translation>%1 enthält Anker oder x-Schlüssel. Beim Überschreiben gehen sie verloren.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioFiles</name>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>Szenarien (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Replace the scenario?</source>
        <translation>Szenario ersetzen?</translation>
    </message>
    <message>
        <source>“%1” has unsaved edits, which would be lost.</source>
        <translation>„%1“ hat ungespeicherte Änderungen, die verloren gehen würden.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save first</source>
        <translation>Erst speichern</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Discard the edits?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>The unsaved edits of “%1” would be lost.</source>
        <translation>Die ungespeicherten Änderungen an „%1“ würden verloren gehen.</translation>
    </message>
    <message>
        <source>The scenario cannot be saved yet</source>
        <translation>Das Szenario kann noch nicht gespeichert werden</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Eine Datei wird noch gelesen.</translation>
    </message>
    <message>
        <source>Save over the file?</source>
        <translation>Datei überschreiben?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>Szenarien (*.yaml)</translation>
    </message>
    <message>
        <source>The scenario was not saved</source>
        <translation>Das Szenario wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioForm</name>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Add a fault</source>
        <translation>Störung hinzufügen</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichbleibend</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>In Stufen</translation>
    </message>
    <message>
        <source>From a trace</source>
        <translation>Aus einem Trace</translation>
    </message>
    <message>
        <source>Trace file</source>
        <translation>Trace-Datei</translation>
    </message>
    <message>
        <source>Held in the scenario</source>
        <translation>Im Szenario enthalten</translation>
    </message>
    <message>
        <source>Only rows of model</source>
        <translation>Nur Zeilen des Modells</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Use recorded times in place of the provider&apos;s</source>
        <translation>Aufgezeichnete Zeiten statt Provider-Zeiten nutzen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>%1, percentiles</source>
        <translation>%1, Perzentile</translation>
    </message>
    <message>
        <source>Bursts or agents only</source>
        <translation>Nur Bursts oder Agenten</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioPanel</name>
    <message>
        <source>Has a problem</source>
        <translation>Hat ein Problem</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Policy change</source>
        <translation>Policy-Änderung</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>Absicherung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The scenario has a problem</source>
        <translation>Das Szenario hat ein Problem</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>About this scenario</source>
        <translation>Über dieses Szenario</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Show all %L1</source>
        <translation>Alle %L1 anzeigen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioRow</name>
    <message>
        <source>Unnamed</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>after the end</source>
        <translation>nach dem Ende</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1–%2/s</source>
        <translation>%1–%2/s</translation>
    </message>
    <message>
        <source>bursts</source>
        <translation>Bursts</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 · %2 at once</source>
        <translation>%1 · %2 parallel</translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation>%1 liefert %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>%1–%2 min</source>
        <translation>%1–%2 min</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Health-Checks</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alles aus</translation>
    </message>
    <message>
        <source>Callers retry like the OpenAI SDK.</source>
        <translation>Clients wiederholen wie das OpenAI-SDK.</translation>
    </message>
    <message>
        <source>Callers retry like the Anthropic SDK.</source>
        <translation>Clients wiederholen wie das Anthropic-SDK.</translation>
    </message>
    <message>
        <source>Callers wait %1 and never retry.</source>
        <translation>Clients warten %1 und wiederholen nie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Callers wait %1 and retry %Ln time(s).</source>
        <translation>
            <numerusform>Clients warten %1 und wiederholen %Ln-mal.</numerusform>
            <numerusform>Clients warten %1 und wiederholen %Ln-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln agent(s)</source>
        <translation>
            <numerusform>%Ln Agent</numerusform>
            <numerusform>%Ln Agenten</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no time</source>
        <translation>kostet keine Zeit</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Screen</name>
    <message>
        <source>Starting the local sandbox…</source>
        <translation>Lokale Sandbox wird gestartet…</translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation>Policy von „%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>The local sandbox cannot start</source>
        <translation>Die lokale Sandbox kann nicht starten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation>Deployment hinzufügen…</translation>
    </message>
    <message>
        <source>Edit deployment…</source>
        <translation>Deployment bearbeiten…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SeedsDialog</name>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>A seed fixes the arrivals and the providers&apos; luck, which every policy then meets alike. More seeds tell smaller differences from noise.</source>
        <translation>Ein Seed legt die Ankünfte und den Zufall bei den Providern fest, für jede Policy gleich. Mit mehr Seeds heben sich auch kleinere Unterschiede vom Rauschen ab.</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Seed</translation>
    </message>
    <message>
        <source>The charts show this one.</source>
        <translation>Diesen zeigen die Diagramme.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SettingsForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json)</source>
        <translation>Traces (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Sidebar</name>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Nicht angemeldet</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Kein Zugriff</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Has a kept draft</source>
        <translation>Enthält einen Entwurf</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation>%1 (Produktion)</translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation>Deployment hinzufügen…</translation>
    </message>
    <message>
        <source>Manage deployments…</source>
        <translation>Deployments verwalten…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SignInDialog</name>
    <message>
        <source>Sign in to “%1”</source>
        <translation>Bei „%1“ anmelden</translation>
    </message>
    <message>
        <source>Your draft is kept.</source>
        <translation>Ihr Entwurf bleibt erhalten.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation>Dieses Konto braucht zusätzlich einen Einmalcode.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SnippetsDialog</name>
    <message>
        <source>Call the test gateway</source>
        <translation>Test-Gateway aufrufen</translation>
    </message>
    <message>
        <source>It reads the key from the environment variable %1.</source>
        <translation>Der Key wird aus der Umgebungsvariablen %1 gelesen.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>OpenAI SDK for Python</source>
        <translation>OpenAI-SDK für Python</translation>
    </message>
    <message>
        <source>Anthropic SDK for Python</source>
        <translation>Anthropic-SDK für Python</translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation>Snippet</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>spillway::ui::StoryView</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seither</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SweepDialog</name>
    <message>
        <source>Sweep a field</source>
        <translation>Feld variieren</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Erfolgreiche Anfragen</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99-Latenz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Put it in the draft</source>
        <translation>In Entwurf übernehmen</translation>
    </message>
    <message>
        <source>This release ignores the field, so every value does the same.</source>
        <translation>Dieses Release ignoriert das Feld, daher wirkt jeder Wert gleich.</translation>
    </message>
    <message>
        <source>The field is used only with Block.</source>
        <translation>Das Feld gilt nur bei „Blockieren“.</translation>
    </message>
    <message>
        <source>The field is used only with the queue on.</source>
        <translation>Das Feld gilt nur bei aktiver Queue.</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Wird variiert…</translation>
    </message>
    <message>
        <source>The sweep failed.</source>
        <translation>Das Variieren ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>It meets the objective.</source>
        <translation>Das erfüllt das SLO.</translation>
    </message>
    <message>
        <source>It misses the objective.</source>
        <translation>Das verfehlt das SLO.</translation>
    </message>
    <message>
        <source>The scenario with one field across its range, and the others as in the draft.</source>
        <translation>Das Szenario, in dem ein Feld seinen Wertebereich durchläuft. Die übrigen bleiben wie im Entwurf.</translation>
    </message>
    <message>
        <source>%1 at %2: %3. Upstream calls per request: %4.</source>
        <translation>%1 auf %2: %3. Upstream-Aufrufe pro Anfrage: %4.</translation>
    </message>
    <message>
        <source>It is not shown to meet the objective.</source>
        <translation>Es ist nicht belegt, dass das SLO erfüllt wird.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Switch</name>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TestGatewayScreen</name>
    <message>
        <source>Test Gateway</source>
        <translation>Test-Gateway</translation>
    </message>
    <message>
        <source>See what a policy does to your own client. No deployment is changed.</source>
        <translation>So wirkt eine Policy auf Ihren Client. Kein Deployment ändert sich.</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Saved policy</source>
        <translation>Gespeicherte Policy</translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>rolter.toml</source>
        <translation>rolter.toml</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Send one</source>
        <translation>Eine senden</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>any free</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL kopieren</translation>
    </message>
    <message>
        <source>Snippets…</source>
        <translation>Snippets…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Send burst</source>
        <translation>Burst senden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Choose release…</source>
        <translation>Release wählen…</translation>
    </message>
    <message>
        <source>The gateway cannot run.</source>
        <translation>Das Gateway kann nicht laufen.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>There is nothing to run yet.</source>
        <translation>Es gibt noch nichts auszuführen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Send a request, break a provider, and send again.</source>
        <translation>Senden Sie eine Anfrage, stören Sie einen Provider und senden Sie erneut.</translation>
    </message>
    <message>
        <source>Done: %1 of %2</source>
        <translation>Fertig: %1 von %2</translation>
    </message>
    <message>
        <source>Cancelled: %1 of %2</source>
        <translation>Abgebrochen: %1 von %2</translation>
    </message>
    <message>
        <source>Sending: %1 of %2</source>
        <translation>Sendet: %1 von %2</translation>
    </message>
    <message>
        <source>Choose a rolter.toml</source>
        <translation>rolter.toml wählen</translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation>TOML (*.toml)</translation>
    </message>
    <message>
        <source>Enter a port from 1 to 65535, or none for any free port.</source>
        <translation>Geben Sie einen Port von 1 bis 65535 ein, oder nichts für einen beliebigen freien.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>Send a burst to a real provider?</source>
        <translation>Burst an einen echten Provider senden?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln succeeded</source>
        <translation>
            <numerusform>%Ln erfolgreich</numerusform>
            <numerusform>%Ln erfolgreich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln mit Fehler</numerusform>
            <numerusform>%Ln mit Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln request(s) at most.</source>
        <translation>
            <numerusform>Diese Anfragen können %1 erreichen. Jeder Aufruf und jeder Retry kann Geld kosten, daher hat ein solcher Burst höchstens %Ln Anfrage.</numerusform>
            <numerusform>Diese Anfragen können %1 erreichen. Jeder Aufruf und jeder Retry kann Geld kosten, daher hat ein solcher Burst höchstens %Ln Anfragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln request(s)</source>
        <translation>
            <numerusform>%Ln Anfrage senden</numerusform>
            <numerusform>%Ln Anfragen senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the chain</source>
        <translation>Kette bearbeiten</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TextField</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation>Geben Sie eine Zahl ein, z.&#xa0;B. %1.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TimeAxis</name>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>No data in this range</source>
        <translation>Keine Daten in diesem Zeitraum</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TraceDialog</name>
    <message>
        <source>How the trace is read</source>
        <translation>So wird der Trace gelesen</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>Mikrosekunden</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Unit of bare times</source>
        <translation>Einheit bloßer Zeiten</translation>
    </message>
    <message>
        <source>Spread equal times over</source>
        <translation>Gleiche Zeiten verteilen über</translation>
    </message>
    <message>
        <source>Do not spread</source>
        <translation>Nicht verteilen</translation>
    </message>
    <message>
        <source>A second</source>
        <translation>Eine Sekunde</translation>
    </message>
    <message>
        <source>A minute</source>
        <translation>Eine Minute</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Eine Stunde</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Reihenfolge im Datum</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>The rate counts</source>
        <translation>Die Rate zählt</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>Each minute</source>
        <translation>Pro Minute</translation>
    </message>
    <message>
        <source>Each hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>Each row</source>
        <translation>Je Zeile</translation>
    </message>
    <message>
        <source>A running total</source>
        <translation>Eine laufende Summe</translation>
    </message>
    <message>
        <source>Unit of latencies</source>
        <translation>Einheit der Latenzen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>Zugriffs-Log</translation>
    </message>
    <message>
        <source>Read it this way</source>
        <translation>So lesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The trace cannot be read this way</source>
        <translation>So lässt sich der Trace nicht lesen</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Erkannt: %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TunerDialog</name>
    <message>
        <source>Find a better policy</source>
        <translation>Bessere Policy finden</translation>
    </message>
    <message>
        <source>Use each scenario&apos;s own objective</source>
        <translation>SLO des jeweiligen Szenarios verwenden</translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation>Suche ändern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Make it the draft</source>
        <translation>Als Entwurf laden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (im Labor)</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Locked fields</source>
        <translation>Gesperrte Felder</translation>
    </message>
    <message>
        <source>These keep their saved values.</source>
        <translation>Diese behalten ihre gespeicherten Werte.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>this release ignores it</source>
        <translation>in diesem Release wirkungslos</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>%1 was not added.</source>
        <translation>%1 wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” has no objective.</source>
        <translation>„%1“ hat kein SLO.</translation>
    </message>
    <message>
        <source>Enter one for all scenarios under Objective.</source>
        <translation>Geben Sie unter „SLO“ eines für alle Szenarien ein.</translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation>Wählen Sie mindestens ein Szenario.</translation>
    </message>
    <message>
        <source>The search failed.</source>
        <translation>Die Suche ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Starts from the saved policy and searches on the simulator. Nothing is saved without your review.</source>
        <translation>Geht von der gespeicherten Policy aus und sucht im Simulator. Ohne Ihre Prüfung wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Find a better chain</source>
        <translation>Bessere Kette finden</translation>
    </message>
    <message>
        <source>Starts from the chain as you have edited it and searches on the simulator. No request will run twice that could not before, and nothing is saved.</source>
        <translation>Geht von der Kette aus, wie Sie sie bearbeitet haben, und sucht im Simulator. Keine Anfrage läuft doppelt, die es nicht schon vorher konnte, und nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>The objective must be met in each one.</source>
        <translation>Das SLO muss in jedem erfüllt sein.</translation>
    </message>
    <message>
        <source>Also pass as many of their drills as it can</source>
        <translation>Auch möglichst viele ihrer Übungen bestehen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>These stay as they are.</source>
        <translation>Diese bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Die Reihenfolge</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Close this and search again, so that its changes are kept.</source>
        <translation>Schließen Sie dies und suchen Sie erneut, damit die Änderungen erhalten bleiben.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TuningScreen</name>
    <message>
        <source>Performance Tuning</source>
        <translation>Performance-Tuning</translation>
    </message>
    <message>
        <source>One policy for every gateway in this deployment.</source>
        <translation>Eine Policy für alle Gateways dieses Deployments.</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Auf Standardwerte zurücksetzen</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Als JSON kopieren</translation>
    </message>
    <message>
        <source>Copy as TOML</source>
        <translation>Als TOML kopieren</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Release…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Last saved %1</source>
        <translation>Zuletzt gespeichert %1</translation>
    </message>
    <message>
        <source>No save on record</source>
        <translation>Keine Änderung erfasst</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>your role may not save</source>
        <translation>Ihre Rolle darf nicht speichern</translation>
    </message>
    <message>
        <source>The saved policy has changed since you began this draft.</source>
        <translation>Die gespeicherte Policy wurde seit Beginn dieses Entwurfs geändert.</translation>
    </message>
    <message>
        <source>%1. Saving merges the two, and asks where they differ.</source>
        <translation>%1. Beim Speichern werden beide zusammengeführt; bei Konflikten wird nachgefragt.</translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln ungespeicherter Wert</numerusform>
            <numerusform>%Ln ungespeicherte Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinBuilder</name>
    <message>
        <source>No deployment is connected.</source>
        <translation>Kein Deployment ist verbunden.</translation>
    </message>
    <message>
        <source>Reading the request log…</source>
        <translation>Anfrage-Log wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the request log… Rows so far: %1</source>
        <translation>Anfrage-Log wird gelesen… Zeilen bisher: %1</translation>
    </message>
    <message>
        <source>Reading the metrics…</source>
        <translation>Metriken werden gelesen…</translation>
    </message>
    <message>
        <source>Fitting the twin to the request log…</source>
        <translation>Der Zwilling wird an das Anfrage-Log angepasst…</translation>
    </message>
    <message>
        <source>Fitting the twin to the metrics…</source>
        <translation>Der Zwilling wird an die Metriken angepasst…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinCheckView</name>
    <message>
        <source>Measured and simulated</source>
        <translation>Gemessen und simuliert</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation>p95-Latenz</translation>
    </message>
    <message>
        <source>Replayed under the policy that was in force</source>
        <translation>Nachgespielt mit der damals gültigen Policy</translation>
    </message>
    <message>
        <source>Each pair is measured, then simulated. Choose a row to see it over time.</source>
        <translation>In jedem Paar steht erst der gemessene, dann der simulierte Wert. Wählen Sie eine Zeile, um ihren Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>All routes</source>
        <translation>Alle Routen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>✓ Matches</source>
        <translation>✓ Stimmt</translation>
    </message>
    <message>
        <source>✕ Differs</source>
        <translation>✕ Weicht ab</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinDialog</name>
    <message>
        <source>Incident from %1 to %2</source>
        <translation>Störung von %1 bis %2</translation>
    </message>
    <message>
        <source>Twin of “%1”</source>
        <translation>Zwilling von „%1“</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Log, or else metrics</source>
        <translation>Log, sonst Metriken</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>Letzte 5 Minuten</translation>
    </message>
    <message>
        <source>Last 15 minutes</source>
        <translation>Letzte 15 Minuten</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Infer whether they retry</source>
        <translation>Wiederholungen ableiten</translation>
    </message>
    <message>
        <source>Do not retry</source>
        <translation>Wiederholen nicht</translation>
    </message>
    <message>
        <source>Retry twice, like SDKs</source>
        <translation>Wiederholen zweimal</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>Neu erstellen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>Im Labor öffnen</translation>
    </message>
    <message>
        <source>There is nothing to rehearse yet.</source>
        <translation>Es gibt noch nichts durchzuspielen.</translation>
    </message>
    <message>
        <source>The request log was not used. %1</source>
        <translation>Das Anfrage-Log wurde nicht verwendet. %1</translation>
    </message>
    <message>
        <source>The Lab replays it under the draft. The deployment&apos;s own twin stays as it is.</source>
        <translation>Das Labor spielt ihn mit dem Entwurf nach. Der eigene Zwilling des Deployments bleibt unverändert.</translation>
    </message>
    <message>
        <source>It is kept for the editor&apos;s preview and advice. It holds no prompt or key.</source>
        <translation>Er wird für Vorschau und Empfehlungen im Editor gespeichert. Er enthält keine Prompts oder Schlüssel.</translation>
    </message>
    <message>
        <source>The twin matches what was measured.</source>
        <translation>Der Zwilling stimmt mit der Messung überein.</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes.</source>
        <translation>Der Zwilling weicht ab, daher besteht keine seiner Prognosen.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinLine</name>
    <message>
        <source>Refresh the twin</source>
        <translation>Zwilling aktualisieren</translation>
    </message>
    <message>
        <source>Build a twin…</source>
        <translation>Zwilling erstellen…</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes.</source>
        <translation>Der Zwilling weicht ab, daher besteht keine seiner Prognosen.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::VerdictBanner</name>
    <message>
        <source>%1 since %2: %3</source>
        <translation>%1 seit %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Rehearse this incident</source>
        <translation>Diese Störung durchspielen</translation>
    </message>
    <message>
        <source>Fewer causes</source>
        <translation>Weniger Ursachen</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Alle Ursachen</translation>
    </message>
</context>
<context>
    <name>spillway::ui::WatchChoices</name>
    <message>
        <source>Reason or ticket</source>
        <translation>Grund oder Ticket</translation>
    </message>
    <message>
        <source>Take it back if it does harm</source>
        <translation>Bei Schaden zurücknehmen</translation>
    </message>
    <message>
        <source>No watch</source>
        <translation>Nicht beobachten</translation>
    </message>
    <message>
        <source>Watch for</source>
        <translation>Beobachten für</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Waterfall</name>
    <message>
        <source>queue · %1</source>
        <translation>Queue · %1</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>queued %1, then %2</source>
        <translation>%1 in der Queue, dann %2</translation>
    </message>
    <message>
        <source>body · %1</source>
        <translation>Body · %1</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Workspace</name>
    <message>
        <source>Deployments, drafts and history are not remembered in this run.</source>
        <translation>Deployments, Entwürfe und Verlauf werden in dieser Sitzung nicht gesichert.</translation>
    </message>
    <message>
        <source>The saved deployments cannot be read.</source>
        <translation>Die gespeicherten Deployments sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The kept draft cannot be read.</source>
        <translation>Der aufbewahrte Entwurf ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This setting lasts only until you quit or switch deployment.</source>
        <translation>Diese Einstellung gilt nur, bis Sie Spillway beenden oder das Deployment wechseln.</translation>
    </message>
    <message>
        <source>The sign-in to “%1” lasts until you quit.</source>
        <translation>Die Anmeldung bei „%1“ gilt bis zum Beenden.</translation>
    </message>
    <message>
        <source>No system keychain is available, and Spillway writes no token to a file.</source>
        <translation>Es gibt keinen System-Schlüsselbund, und Spillway schreibt kein Token in eine Datei.</translation>
    </message>
    <message>
        <source>No token of “%1” was deleted from the keychain.</source>
        <translation>Aus dem Schlüsselbund wurde kein Token von „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>Signing out did not finish.</source>
        <translation>Die Abmeldung wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>This version is not in the history yet.</source>
        <translation>Diese Version steht noch nicht im Verlauf.</translation>
    </message>
    <message>
        <source>The draft is not on disk yet. Spillway keeps trying.</source>
        <translation>Der Entwurf ist noch nicht auf dem Datenträger. Spillway versucht es weiter.</translation>
    </message>
    <message>
        <source>Monitor&apos;s readings are not being stored.</source>
        <translation>Die Messwerte des Monitorings werden nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::WorstCaseCards</name>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Backoff schedule</source>
        <translation>Backoff-Abfolge</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Worst Case</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>Time in attempts and backoff</source>
        <translation>Versuche und Backoff</translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After</source>
        <translation>Mit Retry-After des Providers</translation>
    </message>
    <message>
        <source>Wait in a full queue, per attempt</source>
        <translation>In voller Queue, pro Versuch</translation>
    </message>
    <message>
        <source>Upstream calls</source>
        <translation>Upstream-Aufrufe</translation>
    </message>
    <message>
        <source>Upstream calls with SDK retries</source>
        <translation>Aufrufe mit SDK-Retries</translation>
    </message>
    <message>
        <source>Of one request, on the worse of the two releases.</source>
        <translation>Für eine Anfrage, mit dem ungünstigeren Release.</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>Keine Queue</translation>
    </message>
    <message>
        <source>Of one request.</source>
        <translation>Für eine Anfrage.</translation>
    </message>
    <message numerus="yes">
        <source>That needs a route with %Ln target(s).</source>
        <translation>
            <numerusform>Das setzt eine Route mit %Ln Ziel voraus.</numerusform>
            <numerusform>Das setzt eine Route mit %Ln Zielen voraus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The widest here has %1. Its time in attempts and backoff: %2. Its calls with SDK retries: %3.</source>
        <translation>Die größte hier hat %1. Ihre Zeit für Versuche und Backoff: %2. Ihre Aufrufe mit SDK-Retries: %3.</translation>
    </message>
</context>
</TS>
