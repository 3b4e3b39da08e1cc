<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>Set {0} to {1}</source>
        <translation>{0}: задать {1}</translation>
    </message>
    <message>
        <source>Too few workers for “{0}”.</source>
        <translation>Для «{0}» не хватает воркеров.</translation>
    </message>
    <message>
        <source>That time is the mean of its routes.</source>
        <translation>Это среднее время по его маршрутам.</translation>
    </message>
    <message>
        <source>Turn the queue off</source>
        <translation>Выключить очередь</translation>
    </message>
    <message>
        <source>A full queue holds requests longer than callers wait.</source>
        <translation>Полная очередь держит запросы дольше, чем ждут клиенты.</translation>
    </message>
    <message>
        <source>A request that a provider never answers tries no other target, and its caller waits the {0} that the SDKs allow.</source>
        <translation>Запрос, на который провайдер не отвечает, не переходит к другой цели, а клиент ждёт до таймаута SDK: {0}.</translation>
    </message>
    <message>
        <source>Calls have no time limit.</source>
        <translation>Время вызова не ограничено.</translation>
    </message>
    <message>
        <source>The timeout would cut off calls that get an answer.</source>
        <translation>Таймаут будет обрывать вызовы, на которые приходит ответ.</translation>
    </message>
    <message>
        <source>On the routes through “{2}”, the slowest 1% averaged at least {0} to the first byte, and the timeout is {1}. A call that is cut off may still be billed.</source>
        <translation>На маршрутах через «{2}» самый медленный 1% вызовов ждал первого байта в среднем не менее {0}, а таймаут — {1}. За оборванный вызов всё равно могут списать деньги.</translation>
    </message>
    <message>
        <source>A failed call tries no other target.</source>
        <translation>Неудачный вызов не переходит к другой цели.</translation>
    </message>
    <message>
        <source>No target is tried twice, and no route in the config has more than {0}.</source>
        <translation>Ни одна цель не вызывается дважды, а целей на маршрутах в конфигурации не больше {0}.</translation>
    </message>
    <message>
        <source>Retries follow without a pause.</source>
        <translation>Повторы идут без паузы.</translation>
    </message>
    <message>
        <source>Use the default backoff</source>
        <translation>Вернуть паузы по умолчанию</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message>
        <source>Route {0} has one target, so it is never retried.</source>
        <translation>У маршрута {0} одна цель, поэтому повторов на нём нет.</translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to that route.</source>
        <translation>«Макс. повторов» учитывает только другие цели. Добавьте в этот маршрут вторую цель.</translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to {0}.</source>
        <translation>«Макс. повторов» учитывает только другие цели. Добавьте вторую цель в маршруты {0}.</translation>
    </message>
    <message>
        <source>“{0}” ({1})</source>
        <translation>«{0}» ({1})</translation>
    </message>
    <message>
        <source>“{0}” does not apply to every route.</source>
        <translation>Настройка «{0}» действует не на всех маршрутах.</translation>
    </message>
    <message>
        <source>The policy&apos;s {0} holds for {1} too, until you upgrade.</source>
        <translation>Пока вы не обновите Rolter, значение из политики ({0}) действует и для {1}.</translation>
    </message>
    <message>
        <source>In place of {0}, the config sets a value for {1}.</source>
        <translation>Вместо {0} конфигурация задаёт своё значение для {1}.</translation>
    </message>
    <message numerus="yes">
        <source>A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln workers with none to spare.</source>
        <translation>
            <numerusform>Шлюз получал для него до {0} выз./с, по {1} каждый. На это нужен %Ln воркер, без запаса.</numerusform>
            <numerusform>Шлюз получал для него до {0} выз./с, по {1} каждый. На это нужно %Ln воркера, без запаса.</numerusform>
            <numerusform>Шлюз получал для него до {0} выз./с, по {1} каждый. На это нужно %Ln воркеров, без запаса.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %Ln workers, it can make {0} calls a second.</source>
        <translation>
            <numerusform>С %Ln воркером его предел — {0} выз./с.</numerusform>
            <numerusform>С %Ln воркерами его предел — {0} выз./с.</numerusform>
            <numerusform>С %Ln воркерами его предел — {0} выз./с.</numerusform>
        </translation>
    </message>
    <message>
        <source>A call takes {0} on the routes through “{1}”.</source>
        <translation>На маршрутах через «{1}» вызов занимает {0}.</translation>
    </message>
    <message>
        <source>Suppose that a call takes only {0}.</source>
        <translation>Допустим, вызов занимает всего {0}.</translation>
    </message>
    <message numerus="yes">
        <source>Then the last of %Ln requests waits {0}, with {1} served at a time. The SDKs give up after {2}, and the gateway still makes the abandoned calls.</source>
        <translation>
            <numerusform>Тогда последний из %Ln запроса ждёт {0} (обслуживается одновременно: {1}). SDK перестают ждать через {2}, а шлюз всё равно выполняет брошенные вызовы.</numerusform>
            <numerusform>Тогда последний из %Ln запросов ждёт {0} (обслуживается одновременно: {1}). SDK перестают ждать через {2}, а шлюз всё равно выполняет брошенные вызовы.</numerusform>
            <numerusform>Тогда последний из %Ln запросов ждёт {0} (обслуживается одновременно: {1}). SDK перестают ждать через {2}, а шлюз всё равно выполняет брошенные вызовы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A call that a provider never answers keeps its worker for good. After %Ln such calls, a gateway sends that provider nothing more.</source>
        <translation>
            <numerusform>Вызов, на который провайдер не отвечает, занимает воркер навсегда. После %Ln такого вызова шлюз больше ничего не отправит этому провайдеру.</numerusform>
            <numerusform>Вызов, на который провайдер не отвечает, занимает воркер навсегда. После %Ln таких вызовов шлюз больше ничего не отправит этому провайдеру.</numerusform>
            <numerusform>Вызов, на который провайдер не отвечает, занимает воркер навсегда. После %Ln таких вызовов шлюз больше ничего не отправит этому провайдеру.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In an outage, one request can become %Ln upstream calls.</source>
        <translation>
            <numerusform>При отказе один запрос может превратиться в %Ln вызов апстрима.</numerusform>
            <numerusform>При отказе один запрос может превратиться в %Ln вызова апстрима.</numerusform>
            <numerusform>При отказе один запрос может превратиться в %Ln вызовов апстрима.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SDKs send a failed request %Ln times.</source>
        <translation>
            <numerusform>SDK отправляют неудачный запрос %Ln раз.</numerusform>
            <numerusform>SDK отправляют неудачный запрос %Ln раза.</numerusform>
            <numerusform>SDK отправляют неудачный запрос %Ln раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, the gateway makes %Ln attempts on a route with that many targets.</source>
        <translation>
            <numerusform>Каждый раз шлюз делает %Ln попытку, если на маршруте столько целей.</numerusform>
            <numerusform>Каждый раз шлюз делает %Ln попытки, если на маршруте столько целей.</numerusform>
            <numerusform>Каждый раз шлюз делает %Ln попыток, если на маршруте столько целей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Routes here have up to %Ln targets, but moving on to the next takes a retry.</source>
        <translation>
            <numerusform>На маршрутах здесь до %Ln цели, но для перехода к следующей нужен повтор.</numerusform>
            <numerusform>На маршрутах здесь до %Ln целей, но для перехода к следующей нужен повтор.</numerusform>
            <numerusform>На маршрутах здесь до %Ln целей, но для перехода к следующей нужен повтор.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the {0} retries can happen.</source>
        <translation>
            <numerusform>Возможен только %Ln повтор из {0}.</numerusform>
            <numerusform>Возможны только %Ln повтора из {0}.</numerusform>
            <numerusform>Возможны только %Ln повторов из {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a base of 0 every backoff is 0, so up to %Ln attempts go out back to back, and requests that fail together hit the next target together.</source>
        <translation>
            <numerusform>При базовой паузе 0 все паузы нулевые: подряд идёт до %Ln попытки, а запросы, упавшие одновременно, разом приходят к следующей цели.</numerusform>
            <numerusform>При базовой паузе 0 все паузы нулевые: подряд идёт до %Ln попыток, а запросы, упавшие одновременно, разом приходят к следующей цели.</numerusform>
            <numerusform>При базовой паузе 0 все паузы нулевые: подряд идёт до %Ln попыток, а запросы, упавшие одновременно, разом приходят к следующей цели.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln routes have one target, so they are never retried.</source>
        <translation>
            <numerusform>У %Ln маршрута только одна цель, поэтому повторов там не бывает.</numerusform>
            <numerusform>У %Ln маршрутов только одна цель, поэтому повторов там не бывает.</numerusform>
            <numerusform>У %Ln маршрутов только одна цель, поэтому повторов там не бывает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateways instead of {1}, or turn the queue off, after which nothing limits the calls to a provider.</source>
        <translation>
            <numerusform>В Rolter {2} один воркер, его предел — {0} выз./с. Обновите Rolter, запустите %Ln шлюз вместо {1} или выключите очередь — тогда вызовы провайдера ничем не ограничены.</numerusform>
            <numerusform>В Rolter {2} один воркер, его предел — {0} выз./с. Обновите Rolter, запустите %Ln шлюза вместо {1} или выключите очередь — тогда вызовы провайдера ничем не ограничены.</numerusform>
            <numerusform>В Rolter {2} один воркер, его предел — {0} выз./с. Обновите Rolter, запустите %Ln шлюзов вместо {1} или выключите очередь — тогда вызовы провайдера ничем не ограничены.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a retry left over, Rolter {0} waits up to 30 s, then answers “no target selected” in place of the provider&apos;s error.</source>
        <translation>Если остался лишний повтор, Rolter {0} ждёт до 30 с и отвечает «no target selected» вместо ошибки провайдера.</translation>
    </message>
    <message>
        <source>Rolter {1} ignores a route&apos;s own “{0}”.</source>
        <translation>Rolter {1} игнорирует настройку «{0}», заданную в маршруте.</translation>
    </message>
    <message>
        <source>The scenarios name different releases.</source>
        <translation>В сценариях указаны разные релизы.</translation>
    </message>
    <message>
        <source>Releases of Rolter queue and retry differently, and neither the deployment nor the scenario says which this is.</source>
        <translation>Очереди и повторы в релизах Rolter работают по-разному, а релиз не известен ни из среды, ни из сценария.</translation>
    </message>
    <message>
        <source>Rolter {0} ignores Workers: while the queue is on, each gateway sends each provider one call at a time.</source>
        <translation>Rolter {0} игнорирует настройку «Воркеры»: пока очередь включена, каждый шлюз отправляет каждому провайдеру вызовы по одному.</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message numerus="yes">
        <source>%Ln gateways</source>
        <translation>
            <numerusform>%Ln шлюз</numerusform>
            <numerusform>%Ln шлюза</numerusform>
            <numerusform>%Ln шлюзов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln воркер</numerusform>
            <numerusform>%Ln воркера</numerusform>
            <numerusform>%Ln воркеров</numerusform>
        </translation>
    </message>
    <message>
        <source>The least that will do: {0} with this policy, or {1} with {2}.</source>
        <translation>Необходимый минимум: {0} с этой политикой либо {1} и {2}.</translation>
    </message>
    <message>
        <source>The least that will do: {0} with these settings.</source>
        <translation>Необходимый минимум: {0} с этими настройками.</translation>
    </message>
    <message>
        <source>No number of gateways will do with this policy, but {0} with {1} will.</source>
        <translation>С этой политикой не хватит никакого числа шлюзов, но подойдут {0} и {1}.</translation>
    </message>
    <message>
        <source>More gateways, workers or provider quota would not help.</source>
        <translation>Дополнительные шлюзы, воркеры или квота провайдера не помогут.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>{0}×</source>
        <translation>{0}×</translation>
    </message>
    <message>
        <source>{0} · {1}/s</source>
        <translation>{0} · {1}/с</translation>
    </message>
    <message>
        <source>None was reached</source>
        <translation>Не достигнут</translation>
    </message>
    <message>
        <source>Faults or slow calls, not traffic</source>
        <translation>Сбои или медленные вызовы, а не трафик</translation>
    </message>
    <message>
        <source>Workers for “{0}”</source>
        <translation>Воркеры для «{0}»</translation>
    </message>
    <message>
        <source>The calls that “{0}” takes at once</source>
        <translation>Лимит одновременных вызовов «{0}»</translation>
    </message>
    <message>
        <source>The rate limit of “{0}”</source>
        <translation>Лимит частоты запросов «{0}»</translation>
    </message>
    <message>
        <source>The token limit of “{0}”</source>
        <translation>Лимит токенов «{0}»</translation>
    </message>
    <message>
        <source>“{0}” slows down under load</source>
        <translation>«{0}» замедляется под нагрузкой</translation>
    </message>
    <message>
        <source>The cap of the route “{0}”</source>
        <translation>Лимит маршрута «{0}»</translation>
    </message>
    <message>
        <source>{0} misses the objective however little traffic there is.</source>
        <translation>{0} нарушает SLO при сколь угодно малом трафике.</translation>
    </message>
    <message>
        <source>{0} holds at least {1} the traffic, or {2} requests a second.</source>
        <translation>{0} выдерживает трафик не менее {1} (запросов в секунду: {2}).</translation>
    </message>
    <message>
        <source>{0} holds up to {1} the traffic, or {2} requests a second.</source>
        <translation>{0} выдерживает трафик до {1} (запросов в секунду: {2}).</translation>
    </message>
    <message>
        <source>Holds up to</source>
        <translation>Выдерживает до</translation>
    </message>
    <message>
        <source>First limit</source>
        <translation>Первый предел</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is met.</source>
        <translation>При трафике {0} SLO выполнен.</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is not shown to be met.</source>
        <translation>При трафике {0} выполнение SLO не подтверждено.</translation>
    </message>
    <message>
        <source>At {0} the traffic, the objective is missed.</source>
        <translation>При трафике {0} SLO нарушен.</translation>
    </message>
    <message>
        <source>It needs higher provider limits: {0}.</source>
        <translation>Нужны более высокие лимиты провайдеров: {0}.</translation>
    </message>
    <message>
        <source>Quota needed</source>
        <translation>Нужная квота</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Запросов в минуту</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>Токенов в минуту</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Одновр. вызовов</translation>
    </message>
    <message>
        <source>Capacity is measured with the scenario&apos;s own faults.</source>
        <translation>Ёмкость измеряется со сбоями самого сценария.</translation>
    </message>
    <message>
        <source>More than {0} requests a second were never measured. A provider may have a limit that the twin has not seen.</source>
        <translation>Нагрузка выше измеренной (запросов в секунду: {0}) не наблюдалась. У провайдера может быть лимит, которого двойник не видел.</translation>
    </message>
    <message>
        <source>Plan for {0} to {1} times the traffic.</source>
        <translation>Множитель трафика должен быть от {0} до {1}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests a minute</source>
        <translation>
            <numerusform>%Ln запрос в минуту</numerusform>
            <numerusform>%Ln запроса в минуту</numerusform>
            <numerusform>%Ln запросов в минуту</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens a minute</source>
        <translation>
            <numerusform>%Ln токен в минуту</numerusform>
            <numerusform>%Ln токена в минуту</numerusform>
            <numerusform>%Ln токенов в минуту</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls at once</source>
        <translation>
            <numerusform>%Ln вызов одновременно</numerusform>
            <numerusform>%Ln вызова одновременно</numerusform>
            <numerusform>%Ln вызовов одновременно</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} from “{1}”</source>
        <translation>{0} у «{1}»</translation>
    </message>
    <message>
        <source>The quotas are what the agents would ask for if they never had to queue.</source>
        <translation>Квоты показывают, сколько запросили бы агенты, если бы им не приходилось ждать в очереди.</translation>
    </message>
</context>
<context>
    <name>ChainAdvice</name>
    <message>
        <source>No router lists this middleware.</source>
        <translation>Это middleware не указано ни в одном роутере.</translation>
    </message>
    <message>
        <source>The router “{0}” has the same host and path, and gets those requests.</source>
        <translation>У роутера «{0}» те же хост и путь, и эти запросы получает он.</translation>
    </message>
    <message>
        <source>With attempts: 0 this never retries.</source>
        <translation>При attempts: 0 повторов не будет.</translation>
    </message>
    <message>
        <source>POST is retried, so one whose response is lost runs, and is billed, again.</source>
        <translation>POST повторяется: если ответ потерян, запрос будет выполнен и оплачен ещё раз.</translation>
    </message>
    <message>
        <source>This never retries a POST without an Idempotency-Key header, which the OpenAI and Anthropic SDKs do not send.</source>
        <translation>POST не повторяется без заголовка Idempotency-Key, а SDK OpenAI и Anthropic его не отправляют.</translation>
    </message>
    <message>
        <source>initial_interval is above max_interval, so every wait is capped at {0}.</source>
        <translation>initial_interval больше max_interval, поэтому каждая пауза ограничена значением {0}.</translation>
    </message>
    <message>
        <source>Retry-After mostly comes with 429, which is not among the retried statuses.</source>
        <translation>Retry-After обычно приходит с 429, а этого статуса нет среди повторяемых.</translation>
    </message>
    <message>
        <source>This also cuts a response that is still streaming. To bound only the wait for headers, use the service&apos;s timeouts.response_header.</source>
        <translation>Обрывается и ответ, который ещё передаётся потоком. Чтобы ограничить только ожидание заголовков, задайте timeouts.response_header в service.</translation>
    </message>
    <message>
        <source>retry looks only at Idempotency-Key, so {0} does not make a request retryable.</source>
        <translation>retry учитывает только Idempotency-Key, поэтому {0} не разрешает повтор запроса.</translation>
    </message>
    <message>
        <source>With no servers, every request gets 503.</source>
        <translation>Без серверов каждый запрос получит 503.</translation>
    </message>
    <message>
        <source>The caller&apos;s Host header is passed on, which hosted APIs refuse. Set pass_host_header: false for them.</source>
        <translation>Заголовок Host клиента передаётся дальше, а облачные API такие запросы отвергают. Задайте для них pass_host_header: false.</translation>
    </message>
    <message>
        <source>Without a path this router matches nothing.</source>
        <translation>Без path этому роутеру не подходит ни один запрос.</translation>
    </message>
    <message>
        <source>The chain has no service, so every request gets an empty 204.</source>
        <translation>В цепочке нет service, поэтому каждый запрос получит пустой ответ 204.</translation>
    </message>
    <message>
        <source>A service ends the chain: the middlewares listed after it never run.</source>
        <translation>service завершает цепочку: middleware после него не выполняются.</translation>
    </message>
    <message>
        <source>The breaker is inside the retry, so it counts every attempt, and an open breaker does not fail fast if its status is retried.</source>
        <translation>Предохранитель стоит внутри retry, поэтому считает каждую попытку, а разомкнувшись, не даёт быстрого отказа, если его статус повторяется.</translation>
    </message>
    <message>
        <source>idempotency is outside the retry, so a keyed request whose response is lost reaches the upstream again. List it after the retry.</source>
        <translation>idempotency стоит снаружи retry, поэтому запрос с ключом при потере ответа снова дойдёт до апстрима. Укажите его после retry.</translation>
    </message>
    <message>
        <source>No timeout bounds each attempt, so an upstream that hangs is never retried.</source>
        <translation>У отдельной попытки нет таймаута, поэтому при зависании апстрима повтора не будет.</translation>
    </message>
    <message>
        <source>The timeout expires before the first backoff ends, so nothing is ever retried.</source>
        <translation>Таймаут истекает до конца первой паузы, поэтому повторов не будет.</translation>
    </message>
    <message numerus="yes">
        <source>Nested retries multiply: up to %Ln upstream calls for one request.</source>
        <translation>
            <numerusform>Вложенные повторы перемножаются: до %Ln вызова апстрима на один запрос.</numerusform>
            <numerusform>Вложенные повторы перемножаются: до %Ln вызовов апстрима на один запрос.</numerusform>
            <numerusform>Вложенные повторы перемножаются: до %Ln вызовов апстрима на один запрос.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainConfig</name>
    <message>
        <source>“{0}” is not declared. Did you mean “{1}”?</source>
        <translation>Имя «{0}» не объявлено. Возможно, имелось в виду «{1}»?</translation>
    </message>
    <message>
        <source>“{0}” is not declared.</source>
        <translation>Имя «{0}» не объявлено.</translation>
    </message>
    <message>
        <source>Listens on loopback, unless --listen names another host.</source>
        <translation>Слушает loopback, если в --listen не указан другой хост.</translation>
    </message>
    <message>
        <source>A host is a name or *.name, without scheme or port.</source>
        <translation>Хост — это имя или *.имя, без схемы и порта.</translation>
    </message>
    <message>
        <source>Another entrypoint has this address.</source>
        <translation>Этот адрес занят другой точкой входа.</translation>
    </message>
    <message>
        <source>At least one router is required.</source>
        <translation>Нужен хотя бы один роутер.</translation>
    </message>
    <message>
        <source>“{0}” is not an HTTP method.</source>
        <translation>«{0}» — не метод HTTP.</translation>
    </message>
    <message>
        <source>“{0}” is not a status from 100 to 599, or a range such as 500-599.</source>
        <translation>«{0}» — не статус от 100 до 599 и не диапазон вида 500-599.</translation>
    </message>
    <message>
        <source>The range {0} runs backwards.</source>
        <translation>В диапазоне {0} начало больше конца.</translation>
    </message>
    <message>
        <source>A path starts with a slash.</source>
        <translation>Путь должен начинаться с косой черты.</translation>
    </message>
    <message>
        <source>A timeout needs a duration or rules.</source>
        <translation>Для timeout нужно задать duration или rules.</translation>
    </message>
    <message>
        <source>A path starts with a slash, and has no spaces.</source>
        <translation>Путь должен начинаться с косой черты и не содержать пробелов.</translation>
    </message>
    <message>
        <source>Nothing follows. Write “{0}: {{}}” for the defaults.</source>
        <translation>Значение пропущено. Для настроек по умолчанию напишите «{0}: {{}}».</translation>
    </message>
    <message>
        <source>A path can have only one *.</source>
        <translation>В пути может быть только одна *.</translation>
    </message>
    <message>
        <source>A * or {name} must be a whole segment, as in /api/* or /v1/{id}.</source>
        <translation>* или {name} должны занимать сегмент целиком, как в /api/* или /v1/{id}.</translation>
    </message>
    <message>
        <source>A {name...} must be the last segment.</source>
        <translation>Сегмент {name...} должен быть последним.</translation>
    </message>
    <message numerus="yes">
        <source>A chain can have %Ln middlewares at most.</source>
        <translation>
            <numerusform>В цепочке может быть не более %Ln middleware.</numerusform>
            <numerusform>В цепочке может быть не более %Ln middleware.</numerusform>
            <numerusform>В цепочке может быть не более %Ln middleware.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A service can have %Ln servers at most.</source>
        <translation>
            <numerusform>В service может быть не более %Ln сервера.</numerusform>
            <numerusform>В service может быть не более %Ln серверов.</numerusform>
            <numerusform>В service может быть не более %Ln серверов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A path starts with a slash, and has up to %Ln bytes.</source>
        <translation>
            <numerusform>Путь должен начинаться с косой черты и занимать не более %Ln байта.</numerusform>
            <numerusform>Путь должен начинаться с косой черты и занимать не более %Ln байт.</numerusform>
            <numerusform>Путь должен начинаться с косой черты и занимать не более %Ln байт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} It is left out.</source>
        <translation>{0} Запись пропущена.</translation>
    </message>
    <message>
        <source>“{0}” is none of: credentials, ip, realip, path, host, method, header:NAME, query:NAME, cookie:NAME.</source>
        <translation>«{0}» не входит в список: credentials, ip, realip, path, host, method, header:NAME, query:NAME, cookie:NAME.</translation>
    </message>
    <message>
        <source>Spillway lacks this Turna middleware.</source>
        <translation>Этого middleware из Turna в Spillway нет.</translation>
    </message>
    <message>
        <source>A middleware has exactly one type, such as retry or service.</source>
        <translation>У middleware ровно один тип, например retry или service.</translation>
    </message>
    <message>
        <source>The gateway sets this header itself, so the entry is ignored.</source>
        <translation>Шлюз сам задаёт этот заголовок, поэтому запись игнорируется.</translation>
    </message>
    <message>
        <source>Percent-encode spaces, ?, # and letters outside ASCII.</source>
        <translation>Пробелы, ?, # и символы вне ASCII запишите в процентной кодировке.</translation>
    </message>
    <message>
        <source>Spillway lacks this Turna setting.</source>
        <translation>Этой настройки Turna в Spillway нет.</translation>
    </message>
    <message>
        <source>This chain is written in {0}. Choose another ending than {1}.</source>
        <translation>Эта цепочка записана в {0}. Выберите другое расширение вместо {1}.</translation>
    </message>
</context>
<context>
    <name>ChainDocument</name>
    <message>
        <source>The settings of “{0}” cannot be written to the file.</source>
        <translation>Настройки «{0}» невозможно записать в файл.</translation>
    </message>
    <message>
        <source>Line {0} is shared with other places through a YAML anchor. Change it in the text.</source>
        <translation>Строка {0} используется и в других местах через якорь YAML. Измените её в тексте.</translation>
    </message>
    <message>
        <source>The file is written in a way that cannot be edited in place at line {0}. Change it in the text.</source>
        <translation>Файл записан так, что строку {0} нельзя изменить на месте. Измените её в тексте.</translation>
    </message>
</context>
<context>
    <name>ChainFields</name>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>After the first try. 0 turns it off</source>
        <translation>После первой. 0 отключает</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>Первая пауза</translation>
    </message>
    <message>
        <source>Doubles each time</source>
        <translation>Каждый раз удваивается</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Макс. пауза</translation>
    </message>
    <message>
        <source>No wait is longer</source>
        <translation>Дольше пауз не бывает</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Статусы</translation>
    </message>
    <message>
        <source>And any try that gets no answer</source>
        <translation>И любая попытка без ответа</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Методы</translation>
    </message>
    <message>
        <source>And any with an Idempotency-Key</source>
        <translation>И любые с Idempotency-Key</translation>
    </message>
    <message>
        <source>Obey Retry-After</source>
        <translation>Учитывать Retry-After</translation>
    </message>
    <message>
        <source>Up to the longest wait</source>
        <translation>Не дольше макс. паузы</translation>
    </message>
    <message>
        <source>Largest body kept</source>
        <translation>Макс. тело в буфере</translation>
    </message>
    <message>
        <source>Larger ones are sent once</source>
        <translation>Более крупные идут один раз</translation>
    </message>
    <message>
        <source>Attempt header</source>
        <translation>Заголовок попытки</translation>
    </message>
    <message>
        <source>Such as X-Retry-Attempt</source>
        <translation>Например, X-Retry-Attempt</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>Up to the end of the response</source>
        <translation>До конца ответа</translation>
    </message>
    <message>
        <source>Deadlines by path</source>
        <translation>Сроки по путям</translation>
    </message>
    <message>
        <source>One on each line, such as /events 0s. 0s means none</source>
        <translation>По одному в строке, например /events 0s. 0s — без срока</translation>
    </message>
    <message>
        <source>Failure ratio</source>
        <translation>Доля ошибок</translation>
    </message>
    <message>
        <source>It opens at this share, up to 1</source>
        <translation>Порог размыкания, до 1</translation>
    </message>
    <message>
        <source>Fewest results</source>
        <translation>Мин. результатов</translation>
    </message>
    <message>
        <source>With fewer it stays closed</source>
        <translation>Если меньше, остаётся замкнут</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Older results do not count</source>
        <translation>Более старые не учитываются</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Разомкнут на</translation>
    </message>
    <message>
        <source>Then it lets probes through</source>
        <translation>Затем пропускает пробы</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>It closes when all succeed</source>
        <translation>Замыкается, если все успешны</translation>
    </message>
    <message>
        <source>Too slow after</source>
        <translation>Порог медленности</translation>
    </message>
    <message>
        <source>A slower request is a failure</source>
        <translation>Запрос дольше — это ошибка</translation>
    </message>
    <message>
        <source>Failing statuses</source>
        <translation>Статусы ошибок</translation>
    </message>
    <message>
        <source>And any call that gets no answer</source>
        <translation>И любой вызов без ответа</translation>
    </message>
    <message>
        <source>Status when open</source>
        <translation>Статус при размыкании</translation>
    </message>
    <message>
        <source>What a rejected request gets</source>
        <translation>Ответ на отклонённый запрос</translation>
    </message>
    <message>
        <source>Key header</source>
        <translation>Заголовок ключа</translation>
    </message>
    <message>
        <source>Holds the caller&apos;s key</source>
        <translation>Содержит ключ клиента</translation>
    </message>
    <message>
        <source>Require a key</source>
        <translation>Требовать ключ</translation>
    </message>
    <message>
        <source>A request without one gets 400</source>
        <translation>Запрос без него получает 400</translation>
    </message>
    <message>
        <source>Replay header</source>
        <translation>Заголовок повтора</translation>
    </message>
    <message>
        <source>Marks a replay. A dash means none</source>
        <translation>Отмечает сохранённый ответ. Дефис — без него</translation>
    </message>
    <message>
        <source>Others pass untouched</source>
        <translation>Прочие проходят как есть</translation>
    </message>
    <message>
        <source>Stored statuses</source>
        <translation>Сохраняемые статусы</translation>
    </message>
    <message>
        <source>Any other frees the key</source>
        <translation>Любой другой освобождает ключ</translation>
    </message>
    <message>
        <source>Keep responses for</source>
        <translation>Хранить ответы</translation>
    </message>
    <message>
        <source>From when they are stored</source>
        <translation>С момента сохранения</translation>
    </message>
    <message>
        <source>Keep a lock for</source>
        <translation>Держать блокировку</translation>
    </message>
    <message>
        <source>After a call with an unknown outcome</source>
        <translation>После вызова с неизвестным исходом</translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation>Макс. тело</translation>
    </message>
    <message>
        <source>A larger keyed request gets 413</source>
        <translation>Запрос с ключом крупнее получает 413</translation>
    </message>
    <message>
        <source>Tell callers apart by</source>
        <translation>Различать клиентов по</translation>
    </message>
    <message>
        <source>Such as credentials, ip, header:NAME</source>
        <translation>Например, credentials, ip, header:NAME</translation>
    </message>
    <message>
        <source>Trusted proxies</source>
        <translation>Доверенные прокси</translation>
    </message>
    <message>
        <source>Such as 10.0.0.0/8</source>
        <translation>Например, 10.0.0.0/8</translation>
    </message>
    <message>
        <source>Size of the store</source>
        <translation>Размер хранилища</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>В памяти</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Серверы</translation>
    </message>
    <message>
        <source>A URL on each line, and after it any weight</source>
        <translation>По одному URL в строке, за ним можно указать вес</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>How a server is picked</source>
        <translation>Выбор сервера</translation>
    </message>
    <message>
        <source>Pass the Host header</source>
        <translation>Передавать Host</translation>
    </message>
    <message>
        <source>Hosted APIs need it off</source>
        <translation>Для облачных API выключите</translation>
    </message>
    <message>
        <source>Wait for headers</source>
        <translation>Ждать заголовков</translation>
    </message>
    <message>
        <source>Then the call ends in 502</source>
        <translation>Затем вызов завершается с 502</translation>
    </message>
    <message>
        <source>Wait for a connection</source>
        <translation>Ждать соединения</translation>
    </message>
    <message>
        <source>Wait for TLS</source>
        <translation>Ждать TLS</translation>
    </message>
    <message>
        <source>Only for https servers</source>
        <translation>Только для серверов https</translation>
    </message>
    <message>
        <source>Keep idle for</source>
        <translation>Держать открытым</translation>
    </message>
    <message>
        <source>A connection, for the next call</source>
        <translation>Соединение для следующего вызова</translation>
    </message>
    <message>
        <source>Failures to eject</source>
        <translation>Ошибок до исключения</translation>
    </message>
    <message>
        <source>Take a server out of use</source>
        <translation>Выводят сервер из работы</translation>
    </message>
    <message>
        <source>Eject for</source>
        <translation>Исключать на</translation>
    </message>
    <message>
        <source>Also the time in which they count</source>
        <translation>За это же время они считаются</translation>
    </message>
    <message>
        <source>Ejecting statuses</source>
        <translation>Статусы исключения</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Проверки состояния</translation>
    </message>
    <message>
        <source>Turning them off removes their settings</source>
        <translation>Выключение удаляет их настройки</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Wait for a check</source>
        <translation>Ждать проверки</translation>
    </message>
    <message>
        <source>Method of a check</source>
        <translation>Метод проверки</translation>
    </message>
    <message>
        <source>Path of a check</source>
        <translation>Путь проверки</translation>
    </message>
    <message>
        <source>Host of a check</source>
        <translation>Хост проверки</translation>
    </message>
    <message>
        <source>Passing statuses</source>
        <translation>Успешные статусы</translation>
    </message>
    <message>
        <source>Failures to go down</source>
        <translation>Ошибок до отказа</translation>
    </message>
    <message>
        <source>Passes to come up</source>
        <translation>Успехов до возврата</translation>
    </message>
    <message>
        <source>Headers of a check</source>
        <translation>Заголовки проверки</translation>
    </message>
    <message>
        <source>Name: value, one on each line</source>
        <translation>Имя: значение, по одному в строке</translation>
    </message>
    <message>
        <source>Further authorities</source>
        <translation>Дополнительные УЦ</translation>
    </message>
    <message>
        <source>A PEM file on each line, for https servers</source>
        <translation>По одному файлу PEM в строке, для серверов https</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Префикс</translation>
    </message>
    <message>
        <source>Compared as plain text</source>
        <translation>Сравнивается как простой текст</translation>
    </message>
    <message>
        <source>Clean the path</source>
        <translation>Очищать путь</translation>
    </message>
    <message>
        <source>Drops empty, . and .. segments</source>
        <translation>Убирает пустые сегменты, . и ..</translation>
    </message>
    <message>
        <source>Several prefixes instead</source>
        <translation>Или несколько префиксов</translation>
    </message>
    <message>
        <source>One on each line. The first that matches is removed</source>
        <translation>По одному в строке. Удаляется первый подходящий</translation>
    </message>
    <message>
        <source>Such as /v1</source>
        <translation>Например, /v1</translation>
    </message>
    <message>
        <source>Set in the request</source>
        <translation>Задать в запросе</translation>
    </message>
    <message>
        <source>Name: value, one on each line. An empty value removes the header</source>
        <translation>Имя: значение, по одному в строке. Пустое значение удаляет заголовок</translation>
    </message>
    <message>
        <source>Add to the request</source>
        <translation>Добавить в запрос</translation>
    </message>
    <message>
        <source>Set in the response</source>
        <translation>Задать в ответе</translation>
    </message>
    <message>
        <source>Add to the response</source>
        <translation>Добавить в ответ</translation>
    </message>
    <message>
        <source>Sends a request again when the upstream fails.</source>
        <translation>Повторяет запрос при ошибке апстрима.</translation>
    </message>
    <message>
        <source>Sets a deadline for everything after it.</source>
        <translation>Задаёт срок для всего, что идёт дальше.</translation>
    </message>
    <message>
        <source>Rejects requests at once while too many fail.</source>
        <translation>Сразу отклоняет запросы, пока ошибок слишком много.</translation>
    </message>
    <message>
        <source>Answers a repeated request with the stored response.</source>
        <translation>Отвечает на повторный запрос сохранённым ответом.</translation>
    </message>
    <message>
        <source>Sends the request to one of the servers, and ends the chain.</source>
        <translation>Отправляет запрос одному из серверов и завершает цепочку.</translation>
    </message>
    <message>
        <source>Removes the start of the path.</source>
        <translation>Удаляет начало пути.</translation>
    </message>
    <message>
        <source>Puts a prefix before the path.</source>
        <translation>Добавляет префикс перед путём.</translation>
    </message>
    <message>
        <source>Sets, adds and removes headers.</source>
        <translation>Задаёт, добавляет и удаляет заголовки.</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Leave the user name and password out of the address.</source>
        <translation>Уберите из адреса имя пользователя и пароль.</translation>
    </message>
    <message>
        <source>Enter an address such as https://rolter.example.com or localhost:4001.</source>
        <translation>Введите адрес, например https://rolter.example.com или localhost:4001.</translation>
    </message>
    <message>
        <source>The address must start with http:// or https://.</source>
        <translation>Адрес должен начинаться с http:// или https://.</translation>
    </message>
    <message>
        <source>The token holds a line break or a character that no token has. Copy it again.</source>
        <translation>В токене есть перевод строки или недопустимый символ. Скопируйте его заново.</translation>
    </message>
    <message>
        <source>The history has no version “{0}”.</source>
        <translation>В истории нет версии «{0}».</translation>
    </message>
    <message>
        <source>Several versions start with “{0}”. Give more of the id.</source>
        <translation>С «{0}» начинается несколько версий. Укажите больше символов ID.</translation>
    </message>
    <message>
        <source>Give the deployment a name.</source>
        <translation>Укажите имя среды.</translation>
    </message>
    <message>
        <source>A deployment named “{0}” exists already.</source>
        <translation>Среда с именем «{0}» уже есть.</translation>
    </message>
    <message>
        <source>{0} holds no certificate in PEM or DER form.</source>
        <translation>В {0} нет сертификата в формате PEM или DER.</translation>
    </message>
    <message>
        <source>{0} holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation>В {0} нет закрытого ключа RSA или EC в формате PEM без парольной фразы.</translation>
    </message>
    <message>
        <source>A control plane&apos;s address cannot have a query. Leave out the “?” and what follows it.</source>
        <translation>В адресе сервера управления не может быть параметров. Уберите «?» и всё, что за ним следует.</translation>
    </message>
    <message>
        <source>A server never sees what follows “#”. Leave it out, or write “#” as %23.</source>
        <translation>Сервер не получает то, что следует за «#». Уберите это или запишите «#» как %23.</translation>
    </message>
    <message>
        <source>This query could hold a secret, and addresses are stored in a plain file. A gateway&apos;s query may only pick a page, as target=, instance= or format= do. Let a proxy add anything else.</source>
        <translation>В этих параметрах может быть секрет, а адреса хранятся в открытом файле. Параметры шлюза могут только выбирать страницу, как target=, instance= или format=. Остальное пусть добавляет прокси.</translation>
    </message>
    <message>
        <source>A Prometheus address cannot have a query. Leave out the “?” and what follows it.</source>
        <translation>В адресе Prometheus не может быть строки запроса. Уберите «?» и всё, что за ним.</translation>
    </message>
    <message>
        <source>A selector can have up to {0} characters.</source>
        <translation>Наибольшее число знаков в селекторе: {0}.</translation>
    </message>
    <message>
        <source>Part {0} of the selector is not a label with a value in straight quotes. Write it like this: {1}</source>
        <translation>Часть {0} селектора не является меткой со значением в прямых кавычках. Пишите так: {1}</translation>
    </message>
</context>
<context>
    <name>DiagnosticsList</name>
    <message numerus="yes">
        <source>%Ln more problem(s)</source>
        <translation>
            <numerusform>Ещё %Ln проблема</numerusform>
            <numerusform>Ещё %Ln проблемы</numerusform>
            <numerusform>Ещё %Ln проблем</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The text is larger than {0}.</source>
        <translation>Текст больше {0}.</translation>
    </message>
    <message>
        <source>A second document starts here. Keep one in each file.</source>
        <translation>Здесь начинается второй документ. В файле должен быть только один.</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>Ключ «{0}» указан дважды.</translation>
    </message>
    <message>
        <source>Values are nested more than {0} deep.</source>
        <translation>Глубина вложенности значений больше {0}.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>Некорректный JSON: {0}.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {0}.</source>
        <translation>Некорректный TOML: {0}.</translation>
    </message>
    <message>
        <source>A key must be a plain name.</source>
        <translation>Ключ должен быть простым именем.</translation>
    </message>
    <message>
        <source>“&lt;&lt;” merges up to 8 maps, up to 3 levels deep.</source>
        <translation>«&lt;&lt;» объединяет до 8 словарей, на глубину до 3 уровней.</translation>
    </message>
    <message>
        <source>The text has no-break spaces, as from a web page. Make them plain spaces.</source>
        <translation>В тексте есть неразрывные пробелы, например с веб-страницы. Замените их обычными.</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, and this line has a tab.</source>
        <translation>Отступы в YAML делаются пробелами, а в этой строке есть табуляция.</translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}.</source>
        <translation>Некорректный YAML: {0}.</translation>
    </message>
    <message>
        <source>Unknown key.</source>
        <translation>Неизвестный ключ.</translation>
    </message>
    <message>
        <source>{0} The nearest known key is “{1}”.</source>
        <translation>{0} Ближайший известный ключ — «{1}».</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>Нужно значение.</translation>
    </message>
    <message>
        <source>Expected text.</source>
        <translation>Ожидается текст.</translation>
    </message>
    <message>
        <source>Expected true or false, without quotes.</source>
        <translation>Ожидается true или false без кавычек.</translation>
    </message>
    <message>
        <source>Expected a whole number, without quotes or a decimal point.</source>
        <translation>Ожидается целое число без кавычек и десятичной точки.</translation>
    </message>
    <message>
        <source>Expected a whole number from {0} to {1}.</source>
        <translation>Ожидается целое число от {0} до {1}.</translation>
    </message>
    <message>
        <source>Expected a number from {0} to {1}, with a point before any decimals.</source>
        <translation>Ожидается число от {0} до {1}, с точкой перед дробной частью.</translation>
    </message>
    <message>
        <source>Expected one of: {0}.</source>
        <translation>Ожидается одно из значений: {0}.</translation>
    </message>
    <message>
        <source>Expected keys with values.</source>
        <translation>Ожидаются ключи со значениями.</translation>
    </message>
    <message numerus="yes">
        <source>The document expands to more than %Ln values or {0}.</source>
        <translation>
            <numerusform>В развёрнутом виде документ превышает лимит в %Ln значение или {0}.</numerusform>
            <numerusform>В развёрнутом виде документ превышает лимит в %Ln значения или {0}.</numerusform>
            <numerusform>В развёрнутом виде документ превышает лимит в %Ln значений или {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line has more than %Ln dots.</source>
        <translation>
            <numerusform>В строке больше %Ln точки.</numerusform>
            <numerusform>В строке больше %Ln точек.</numerusform>
            <numerusform>В строке больше %Ln точек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the ``` lines around the text.</source>
        <translation>Удалите строки ``` вокруг текста.</translation>
    </message>
    <message>
        <source>A plain space must follow the key&apos;s colon.</source>
        <translation>После двоеточия ключа должен стоять обычный пробел.</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>The saved chain</source>
        <translation>Сохранённая цепочка</translation>
    </message>
    <message>
        <source>The saved policy</source>
        <translation>Сохранённая политика</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>The default policy</source>
        <translation>Политика по умолчанию</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>Предложение</translation>
    </message>
    <message>
        <source>The scenario has no objective, so 99% of requests must succeed.</source>
        <translation>В сценарии нет SLO, поэтому успешными должны быть 99% запросов.</translation>
    </message>
    <message>
        <source>Beyond the chain</source>
        <translation>Помимо цепочки</translation>
    </message>
    <message>
        <source>Beyond the policy</source>
        <translation>Помимо политики</translation>
    </message>
    <message numerus="yes">
        <source>{0} passes {1} of %Ln drills.</source>
        <translation>
            <numerusform>{0} проходит {1} из %Ln учения.</numerusform>
            <numerusform>{0} проходит {1} из %Ln учений.</numerusform>
            <numerusform>{0} проходит {1} из %Ln учений.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} passes {1}.</source>
        <translation>{0} проходит {1}.</translation>
    </message>
    <message>
        <source>{0} passes every drill</source>
        <translation>{0} проходит все учения</translation>
    </message>
    <message numerus="yes">
        <source>{0} fails {1} of %Ln drills</source>
        <translation>
            <numerusform>{0} не проходит {1} из %Ln учения</numerusform>
            <numerusform>{0} не проходит {1} из %Ln учений</numerusform>
            <numerusform>{0} не проходит {1} из %Ln учений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would pass %Ln more: {0}.</source>
        <translation>
            <numerusform>Так удалось бы пройти ещё %Ln: {0}.</numerusform>
            <numerusform>Так удалось бы пройти ещё %Ln: {0}.</numerusform>
            <numerusform>Так удалось бы пройти ещё %Ln: {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one gateway. Losing it stops everything, so that is not drilled.</source>
        <translation>Шлюз только один. Его потеря останавливает всё, поэтому такого учения нет.</translation>
    </message>
    <message>
        <source>p99 {0}</source>
        <translation>p99 {0}</translation>
    </message>
    <message>
        <source>first token {0}</source>
        <translation>первый токен {0}</translation>
    </message>
    <message>
        <source>backlog grows</source>
        <translation>очередь растёт</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>Worst route</source>
        <translation>Худший маршрут</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} на {1}</translation>
    </message>
    <message>
        <source>Drills passed</source>
        <translation>Пройдено учений</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} из {1}</translation>
    </message>
    <message>
        <source>{0} is down</source>
        <translation>{0} недоступен</translation>
    </message>
    <message>
        <source>{0} hangs</source>
        <translation>{0} зависает</translation>
    </message>
    <message>
        <source>{0} is five times slower</source>
        <translation>{0} впятеро медленнее</translation>
    </message>
    <message>
        <source>{0} throttles half its calls</source>
        <translation>{0} отклоняет половину вызовов</translation>
    </message>
    <message>
        <source>Today&apos;s traffic, sustained</source>
        <translation>Нынешний трафик, постоянно</translation>
    </message>
    <message>
        <source>The scenario as it is</source>
        <translation>Сценарий как есть</translation>
    </message>
    <message>
        <source>Twice the traffic</source>
        <translation>Двойной трафик</translation>
    </message>
    <message>
        <source>One gateway is lost</source>
        <translation>Потерян один шлюз</translation>
    </message>
</context>
<context>
    <name>EndingWatch</name>
    <message>
        <source>The last save is still being taken back, and may stay in force.</source>
        <translation>Последнее сохранение ещё откатывается и может остаться в силе.</translation>
    </message>
    <message>
        <source>The last save stays in force, and nothing takes it back if it does harm.</source>
        <translation>Последнее сохранение останется в силе и не будет откачено, если навредит.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>This ends the watch. Go on?</source>
        <translation>Это прекратит наблюдение. Продолжить?</translation>
    </message>
    <message>
        <source>End the watch</source>
        <translation>Прекратить наблюдение</translation>
    </message>
</context>
<context>
    <name>ErrorTitles</name>
    <message>
        <source>The deployment&apos;s settings cannot be used</source>
        <translation>Настройки среды непригодны</translation>
    </message>
    <message>
        <source>This address is not encrypted</source>
        <translation>Этот адрес не использует шифрование</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>Сервер недоступен</translation>
    </message>
    <message>
        <source>The proxy did not let the request through</source>
        <translation>Прокси не пропустил запрос</translation>
    </message>
    <message>
        <source>No secure connection</source>
        <translation>Нет защищённого соединения</translation>
    </message>
    <message>
        <source>The server did not answer in time</source>
        <translation>Сервер не ответил вовремя</translation>
    </message>
    <message>
        <source>The address redirects elsewhere</source>
        <translation>Адрес перенаправляет на другой</translation>
    </message>
    <message>
        <source>You are not signed in</source>
        <translation>Вход не выполнен</translation>
    </message>
    <message>
        <source>This account has no access</source>
        <translation>У этой учётной записи нет доступа</translation>
    </message>
    <message>
        <source>Too many attempts</source>
        <translation>Слишком много попыток</translation>
    </message>
    <message>
        <source>This is a gateway&apos;s address</source>
        <translation>Это адрес шлюза</translation>
    </message>
    <message>
        <source>The control plane has no database</source>
        <translation>У сервера управления нет базы данных</translation>
    </message>
    <message>
        <source>The control plane&apos;s database is down</source>
        <translation>База данных сервера управления недоступна</translation>
    </message>
    <message>
        <source>This address leads to a web page</source>
        <translation>Этот адрес ведёт на веб-страницу</translation>
    </message>
    <message>
        <source>The answer is not Rolter&apos;s</source>
        <translation>Это ответ не от Rolter</translation>
    </message>
    <message>
        <source>The server lacks this feature</source>
        <translation>Сервер не поддерживает эту функцию</translation>
    </message>
    <message>
        <source>The server refused</source>
        <translation>Сервер отклонил запрос</translation>
    </message>
    <message>
        <source>The server failed</source>
        <translation>Ошибка сервера</translation>
    </message>
    <message>
        <source>The policy has changed again</source>
        <translation>Политика снова изменилась</translation>
    </message>
    <message>
        <source>The save did not go through</source>
        <translation>Сохранить не удалось</translation>
    </message>
    <message>
        <source>The server stored something else</source>
        <translation>Сервер сохранил другие значения</translation>
    </message>
    <message>
        <source>The outcome is not known yet</source>
        <translation>Результат пока неизвестен</translation>
    </message>
    <message>
        <source>The keychain cannot be used</source>
        <translation>Хранилище ключей недоступно</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Steady day</source>
        <translation>Обычный день</translation>
    </message>
    <message>
        <source>Two models on healthy providers, with a gentle rise and a rare 500.</source>
        <translation>Две модели на исправных провайдерах, плавный рост и редкие ответы 500.</translation>
    </message>
    <message>
        <source>Traffic spike</source>
        <translation>Всплеск трафика</translation>
    </message>
    <message>
        <source>Traffic is four times as high for a minute.</source>
        <translation>На минуту трафик вырастает вчетверо.</translation>
    </message>
    <message>
        <source>Provider outage</source>
        <translation>Отказ провайдера</translation>
    </message>
    <message>
        <source>The primary answers 503 for two minutes, and the slower fallback carries everything.</source>
        <translation>Основной провайдер две минуты отвечает 503, и всё ложится на более медленный резервный.</translation>
    </message>
    <message>
        <source>Slow provider</source>
        <translation>Медленный провайдер</translation>
    </message>
    <message>
        <source>The primary takes thirty times as long for three minutes, without ever failing.</source>
        <translation>Основной провайдер три минуты отвечает в тридцать раз дольше, но без ошибок.</translation>
    </message>
    <message>
        <source>Rate-limited provider</source>
        <translation>Лимиты провайдера</translation>
    </message>
    <message>
        <source>Batch work runs past the primary&apos;s tokens a minute, and gets 429 with Retry-After.</source>
        <translation>Пакетные задачи превышают лимит токенов в минуту у основного провайдера и получают 429 с Retry-After.</translation>
    </message>
    <message>
        <source>Retry storm</source>
        <translation>Шторм повторов</translation>
    </message>
    <message>
        <source>A self-hosted model is slow for half a minute. Callers give up and retry, and their abandoned requests keep the queue full long after.</source>
        <translation>Модель на своём сервере замедляется на полминуты. Клиенты не дожидаются ответа и повторяют запросы, а брошенные ещё долго забивают очередь.</translation>
    </message>
    <message>
        <source>One server hangs</source>
        <translation>Один сервер зависает</translation>
    </message>
    <message>
        <source>Web traffic of GETs, POSTs and keyed POSTs. One of two servers takes requests and answers none for two minutes.</source>
        <translation>Веб-трафик из GET, POST и POST с ключом. Один из двух серверов две минуты принимает запросы и ни на один не отвечает.</translation>
    </message>
    <message>
        <source>Rolling deploy</source>
        <translation>Поочерёдное обновление</translation>
    </message>
    <message>
        <source>Web traffic of GETs, POSTs and keyed POSTs, while three servers restart in turn.</source>
        <translation>Веб-трафик из GET, POST и POST с ключом, пока три сервера по очереди перезапускаются.</translation>
    </message>
</context>
<context>
    <name>FileGateway</name>
    <message>
        <source>The new address takes effect at the next start.</source>
        <translation>Новый адрес вступит в силу при следующем запуске.</translation>
    </message>
    <message>
        <source>The name must end in .toml, .yaml, .yml or .json.</source>
        <translation>Имя должно оканчиваться на .toml, .yaml, .yml или .json.</translation>
    </message>
    <message>
        <source>Restart the gateway to change between model routes and chains.</source>
        <translation>Чтобы переключиться между маршрутами моделей и цепочками, перезапустите шлюз.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file is larger than {0}.</source>
        <translation>Файл больше {0}.</translation>
    </message>
    <message>
        <source>Cannot read the file: {0}.</source>
        <translation>Не удалось прочитать файл: {0}.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>as documented</source>
        <translation>по документации</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Постоянное</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Экспоненциальное</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Логнормальное</translation>
    </message>
    <message>
        <source>OpenAI SDK</source>
        <translation>OpenAI SDK</translation>
    </message>
    <message>
        <source>Anthropic SDK</source>
        <translation>Anthropic SDK</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>По весам</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайно</translation>
    </message>
    <message>
        <source>Answers with a status</source>
        <translation>Отвечает статусом</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Зависает</translation>
    </message>
    <message>
        <source>Refuses connections</source>
        <translation>Отказ в соединении</translation>
    </message>
    <message>
        <source>Stalls connections</source>
        <translation>Соединение виснет</translation>
    </message>
    <message>
        <source>Resets calls</source>
        <translation>Сброс соединения</translation>
    </message>
    <message>
        <source>Slows down</source>
        <translation>Замедляется</translation>
    </message>
    <message>
        <source>Cuts streams</source>
        <translation>Обрывает потоки</translation>
    </message>
    <message>
        <source>{0}, always</source>
        <translation>{0}, всегда</translation>
    </message>
    <message>
        <source>{0}, mean</source>
        <translation>{0}, среднее</translation>
    </message>
    <message>
        <source>{0}, median</source>
        <translation>{0}, медиана</translation>
    </message>
    <message>
        <source>{0}, p99</source>
        <translation>{0}, p99</translation>
    </message>
    <message>
        <source>Caller&apos;s retries</source>
        <translation>Повторы клиента</translation>
    </message>
    <message>
        <source>Caller&apos;s timeout</source>
        <translation>Таймаут клиента</translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation>Макс. Retry-After</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Sends an Idempotency-Key</source>
        <translation>Отправляет Idempotency-Key</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Интенсивность</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>в секунду</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Момент</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>В течение</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить ступень</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Ступень %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Ступени</translation>
    </message>
    <message>
        <source>Add a burst</source>
        <translation>Добавить пачку</translation>
    </message>
    <message>
        <source>Burst %1</source>
        <translation>Пачка %1</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Пачки</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Множитель</translation>
    </message>
    <message>
        <source>Multiplies all of the above</source>
        <translation>Для всего, что выше</translation>
    </message>
    <message>
        <source>times</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Where the trace has none</source>
        <translation>Если нет в записи</translation>
    </message>
    <message>
        <source>Of each request</source>
        <translation>В каждом запросе</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Входные токены</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Выходные токены</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Клиенты</translation>
    </message>
    <message>
        <source>Their retries multiply the gateway&apos;s.</source>
        <translation>Их повторы умножаются на повторы шлюза.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешность</translation>
    </message>
    <message>
        <source>p99 under</source>
        <translation>p99 не выше</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Неважно</translation>
    </message>
    <message>
        <source>First-token p99</source>
        <translation>Первый токен p99</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Провайдер</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Добавить цель</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Цель %1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Only Weighted uses the weights.</source>
        <translation>Веса учитывает только «По весам».</translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation>Макс. повторов</translation>
    </message>
    <message>
        <source>The policy&apos;s</source>
        <translation>Из политики</translation>
    </message>
    <message>
        <source>In place of the policy&apos;s</source>
        <translation>Вместо значений политики</translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation>Заголовки ответа</translation>
    </message>
    <message>
        <source>Its own objective</source>
        <translation>Собственный SLO</translation>
    </message>
    <message>
        <source>The scenario&apos;s</source>
        <translation>Как в сценарии</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>До конца</translation>
    </message>
    <message>
        <source>Share of calls</source>
        <translation>Доля вызовов</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Без него</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Наступает через</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>How long it takes</source>
        <translation>Время ответа</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Streamed body</source>
        <translation>Тело потока</translation>
    </message>
    <message>
        <source>Each input token</source>
        <translation>На входной токен</translation>
    </message>
    <message>
        <source>Added to the headers</source>
        <translation>Ко времени заголовков</translation>
    </message>
    <message>
        <source>Each output token</source>
        <translation>На выходной токен</translation>
    </message>
    <message>
        <source>Added to the body</source>
        <translation>Ко времени тела</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Одновр. вызовов</translation>
    </message>
    <message>
        <source>When it answers 429</source>
        <translation>Когда отвечает 429</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Запросов в минуту</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>Токенов в минуту</translation>
    </message>
    <message>
        <source>Slows above</source>
        <translation>Порог замедления</translation>
    </message>
    <message>
        <source>In step with its load</source>
        <translation>Пропорционально нагрузке</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>open calls</source>
        <translation>откр. вызовов</translation>
    </message>
    <message>
        <source>Cooldown after a failure</source>
        <translation>Карантин после сбоя</translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation>0 — выкл.</translation>
    </message>
    <message>
        <source>Longest cooldown</source>
        <translation>Макс. карантин</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Предохранитель</translation>
    </message>
    <message>
        <source>Opens after</source>
        <translation>Размыкать после</translation>
    </message>
    <message>
        <source>failures</source>
        <translation>сбоев</translation>
    </message>
    <message>
        <source>Stays open for</source>
        <translation>Размыкать на</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Проверки состояния</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Check timeout</source>
        <translation>Таймаут проверки</translation>
    </message>
    <message>
        <source>Down after</source>
        <translation>Исключать после</translation>
    </message>
    <message>
        <source>Up after</source>
        <translation>Возвращать после</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>успехов</translation>
    </message>
    <message>
        <source>First go back to the rehearsed policy</source>
        <translation>Сначала вернуть проверяемую политику</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>One a line, such as what was measured or assumed.</source>
        <translation>По одной в строке, например измерения и допущения.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Релиз</translation>
    </message>
    <message>
        <source>Used where the deployment&apos;s is not known.</source>
        <translation>Используется, если релиз среды неизвестен.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Не задан</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Шлюзы</translation>
    </message>
    <message>
        <source>Add traffic</source>
        <translation>Добавить трафик</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Добавить маршрут</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Маршруты</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Добавить провайдера</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Провайдеры</translation>
    </message>
    <message>
        <source>Add a policy change</source>
        <translation>Добавить смену политики</translation>
    </message>
    <message>
        <source>Policy changes</source>
        <translation>Смена политики</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Goes silent in mid-stream</source>
        <translation>Замолкает посреди потока</translation>
    </message>
    <message>
        <source>To the first token</source>
        <translation>До первого токена</translation>
    </message>
    <message>
        <source>From there to the last</source>
        <translation>От него до последнего</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Агенты</translation>
    </message>
    <message>
        <source>Each waits for its answer</source>
        <translation>Каждый ждёт своего ответа</translation>
    </message>
    <message>
        <source>Think time</source>
        <translation>Время раздумья</translation>
    </message>
    <message>
        <source>Max tokens</source>
        <translation>Макс. токенов</translation>
    </message>
    <message>
        <source>Some providers charge by it</source>
        <translation>Некоторые провайдеры считают по нему</translation>
    </message>
    <message>
        <source>Share that streams</source>
        <translation>Доля потоковых</translation>
    </message>
    <message>
        <source>The rest hold a worker to the end</source>
        <translation>Остальные держат воркер до конца</translation>
    </message>
    <message>
        <source>Time that a request adds on every try</source>
        <translation>Время, которое запрос добавляет при каждой отправке</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Запросов одновременно</translation>
    </message>
    <message>
        <source>For each gateway</source>
        <translation>На каждый шлюз</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Множитель времени</translation>
    </message>
    <message>
        <source>Multiplies all its times</source>
        <translation>Умножает все его времена</translation>
    </message>
    <message>
        <source>Input tokens a minute</source>
        <translation>Входных токенов в минуту</translation>
    </message>
    <message>
        <source>Output tokens a minute</source>
        <translation>Выходных токенов в минуту</translation>
    </message>
    <message>
        <source>Enforced over</source>
        <translation>Окно лимита</translation>
    </message>
    <message>
        <source>1 enforces them by the second</source>
        <translation>1 — проверка каждую секунду</translation>
    </message>
    <message>
        <source>Computes Retry-After from the limit</source>
        <translation>Вычисляет Retry-After по лимиту</translation>
    </message>
    <message>
        <source>Refused requests count too</source>
        <translation>Учитывает и отказанные запросы</translation>
    </message>
    <message>
        <source>Charges by max tokens</source>
        <translation>Считает по макс. токенам</translation>
    </message>
    <message>
        <source>Load that was seen</source>
        <translation>Замеренная нагрузка</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Шлюз</translation>
    </message>
    <message>
        <source>Lost at</source>
        <translation>Пропадает в</translation>
    </message>
    <message>
        <source>Back at</source>
        <translation>Возвращается в</translation>
    </message>
    <message>
        <source>Measured until</source>
        <translation>Измерено до</translation>
    </message>
    <message>
        <source>Watched for</source>
        <translation>Время наблюдения</translation>
    </message>
    <message>
        <source>Where it does not match</source>
        <translation>Где он не совпадает</translation>
    </message>
    <message>
        <source>Twin of a deployment</source>
        <translation>Двойник среды</translation>
    </message>
    <message>
        <source>Add a gateway outage</source>
        <translation>Добавить отказ шлюза</translation>
    </message>
    <message>
        <source>Outage %1</source>
        <translation>Отказ %1</translation>
    </message>
    <message>
        <source>Gateway outages</source>
        <translation>Отказы шлюзов</translation>
    </message>
    <message>
        <source>Success that was seen</source>
        <translation>Замеченная успешность</translation>
    </message>
    <message>
        <source>Wait that was seen</source>
        <translation>Замеченное ожидание</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Matters to middleware chains</source>
        <translation>Важно для цепочек middleware</translation>
    </message>
    <message>
        <source>Limits hold from</source>
        <translation>Лимиты действуют с</translation>
    </message>
    <message>
        <source>Most that was seen</source>
        <translation>Замеченный максимум</translation>
    </message>
    <message>
        <source>Retries are a guess</source>
        <translation>Повторы — догадка</translation>
    </message>
    <message>
        <source>Possible limit a minute</source>
        <translation>Возможный лимит в минуту</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>The twin does not match what was measured, so this may be off.</source>
        <translation>Двойник не совпадает с измерениями, поэтому возможна ошибка.</translation>
    </message>
    <message>
        <source>Too many readings are missing.</source>
        <translation>Пропущено слишком много замеров.</translation>
    </message>
    <message>
        <source>No gateway has been seen to take up the new policy.</source>
        <translation>Не видно, чтобы хоть один шлюз принял новую политику.</translation>
    </message>
    <message>
        <source>There has been too little traffic to tell.</source>
        <translation>Для вывода было слишком мало трафика.</translation>
    </message>
    <message>
        <source>Success varies too much to rule out harm.</source>
        <translation>Успешность слишком колеблется, чтобы исключить вред.</translation>
    </message>
    <message>
        <source>There are no readings from before the save to compare with.</source>
        <translation>Нет замеров до сохранения, с которыми можно сравнить.</translation>
    </message>
    <message>
        <source>No gateway has been read since the save.</source>
        <translation>После сохранения не опрошен ни один шлюз.</translation>
    </message>
    <message>
        <source>The twin cannot tell whether the save is the cause.</source>
        <translation>Двойник не может определить, в сохранении ли причина.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message>
        <source>The queue sheds them.</source>
        <translation>Их отклоняет очередь.</translation>
    </message>
    <message>
        <source>They time out or get no connection.</source>
        <translation>Они завершаются по таймауту или не получают соединения.</translation>
    </message>
    <message>
        <source>Their callers give up waiting.</source>
        <translation>Их клиенты перестают ждать.</translation>
    </message>
    <message>
        <source>They run out of targets.</source>
        <translation>Для них не остаётся целей.</translation>
    </message>
    <message>
        <source>They end in errors.</source>
        <translation>Они завершаются ошибками.</translation>
    </message>
    <message>
        <source>{0} (forecast {1}).</source>
        <translation>{0} (прогноз: {1}).</translation>
    </message>
    <message>
        <source>Requests pile up: {0} are open, against {1} before.</source>
        <translation>Запросы копятся: открыто {0}, а было {1}.</translation>
    </message>
    <message>
        <source>The mean latency went from {0} to {1}.</source>
        <translation>Средняя задержка изменилась с {0} до {1}.</translation>
    </message>
    <message>
        <source>The mean latency of {2} went from {0} to {1}.</source>
        <translation>Средняя задержка {2} изменилась с {0} до {1}.</translation>
    </message>
    <message>
        <source>Requests that succeed fell from {0} to {1}.</source>
        <translation>Доля успешных запросов упала с {0} до {1}.</translation>
    </message>
    <message>
        <source>Requests for {2} that succeed fell from {0} to {1}.</source>
        <translation>Доля успешных запросов к {2} упала с {0} до {1}.</translation>
    </message>
    <message>
        <source>The old policy would do about the same or worse: {0} against {1}.</source>
        <translation>Со старой политикой было бы примерно так же или хуже: {0} против {1}.</translation>
    </message>
    <message>
        <source>Success {0} before.</source>
        <translation>Успешность до сохранения: {0}.</translation>
    </message>
    <message>
        <source>Forecast: {0}.</source>
        <translation>Прогноз: {0}.</translation>
    </message>
    <message>
        <source>Success {0} before, {1} since</source>
        <translation>Успешность: было {0}, стало {1}</translation>
    </message>
    <message>
        <source>p99 {0} before, {1} since</source>
        <translation>p99: было {0}, стало {1}</translation>
    </message>
    <message>
        <source>This is forecast to harm {0}.</source>
        <translation>По прогнозу это навредит: {0}.</translation>
    </message>
    <message>
        <source>This is forecast to do harm.</source>
        <translation>По прогнозу это навредит.</translation>
    </message>
    <message>
        <source>More requests end as “{0}”.</source>
        <translation>Больше запросов завершается с исходом «{0}».</translation>
    </message>
    <message>
        <source>Requests arrive faster than they are served.</source>
        <translation>Запросы приходят быстрее, чем обслуживаются.</translation>
    </message>
    <message>
        <source>Requests take much longer.</source>
        <translation>Запросы выполняются намного дольше.</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>p99 of {0}</source>
        <translation>p99 для {0}</translation>
    </message>
    <message>
        <source>Latency p99</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>Someone else&apos;s later change stands in the way: {0}.</source>
        <translation>Мешает более позднее чужое изменение: {0}.</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>another program is using that port</source>
        <translation>порт занят другой программой</translation>
    </message>
    <message>
        <source>the host must be an IP address or localhost</source>
        <translation>хост должен быть IP-адресом или localhost</translation>
    </message>
    <message>
        <source>Cannot listen on {0}: {1}.</source>
        <translation>Не удалось начать приём соединений на {0}: {1}.</translation>
    </message>
    <message>
        <source>“{0}” is not HOST:PORT, such as 127.0.0.1:8080.</source>
        <translation>«{0}» — не ХОСТ:ПОРТ вида 127.0.0.1:8080.</translation>
    </message>
    <message>
        <source>“{0}” is not an address range such as 10.0.0.0/8.</source>
        <translation>«{0}» — не диапазон адресов вида 10.0.0.0/8.</translation>
    </message>
    <message>
        <source>Expected a URL that starts with http:// or https:// and names a host.</source>
        <translation>Ожидается URL, который начинается с http:// или https:// и содержит хост.</translation>
    </message>
    <message>
        <source>A user name or password in the URL is not supported.</source>
        <translation>Имя пользователя и пароль в URL не поддерживаются.</translation>
    </message>
    <message>
        <source>The URL&apos;s port must be from 1 to 65535.</source>
        <translation>Порт в URL должен быть от 1 до 65535.</translation>
    </message>
    <message>
        <source>This is no header name, or one that the gateway must set itself.</source>
        <translation>Это не имя заголовка, либо такой заголовок шлюз задаёт сам.</translation>
    </message>
    <message>
        <source>Cannot read certificates from {0}: {1}.</source>
        <translation>Не удалось прочитать сертификаты из {0}: {1}.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The run was cancelled.</source>
        <translation>Прогон отменён.</translation>
    </message>
    <message>
        <source>The chain of the router “{0}” ran, with the scenario&apos;s providers as its servers.</source>
        <translation>Работала цепочка роутера «{0}», её серверами были провайдеры сценария.</translation>
    </message>
    <message>
        <source>A chain has no policy, so the scenario&apos;s policy changes did nothing.</source>
        <translation>У цепочки нет политики, поэтому смены политики в сценарии ни на что не повлияли.</translation>
    </message>
    <message>
        <source>Enter a speed from 0.01 to {0}.</source>
        <translation>Введите скорость от 0.01 до {0}.</translation>
    </message>
    <message>
        <source>A rolter program keeps its own clock, so it cannot be sped up.</source>
        <translation>Программа rolter идёт по своим часам, ускорить её нельзя.</translation>
    </message>
    <message>
        <source>A rolter program cannot run a middleware chain.</source>
        <translation>Программа rolter не может выполнять цепочку middleware.</translation>
    </message>
    <message>
        <source>This machine could not keep up: requests went out {0} late on average, and up to {1}. Lower the speed or the traffic.</source>
        <translation>Этот компьютер не успевал: запросы опаздывали в среднем на {0}, максимум на {1}. Снизьте скорость или трафик.</translation>
    </message>
    <message>
        <source>Abandoned requests were still being sent when the run was stopped, so upstream and wasted calls may be higher.</source>
        <translation>При остановке прогона брошенные запросы ещё отправлялись, поэтому вызовов апстрима, в том числе лишних, может быть больше.</translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation>Не удалось запустить {0}: {1}</translation>
    </message>
    <message>
        <source>{0} ended with status {1}. {2}</source>
        <translation>Программа {0} завершилась с кодом {1}. {2}</translation>
    </message>
    <message>
        <source>{0} served no gateway within {1} s.</source>
        <translation>Программа {0} не подняла шлюз за {1} с.</translation>
    </message>
    <message>
        <source>Cannot write a rolter.toml in the folder for temporary files.</source>
        <translation>Не удалось записать rolter.toml в папку временных файлов.</translation>
    </message>
    <message>
        <source>A rolter program does not show its queues. Queue wait is the time from a send to its first call.</source>
        <translation>Программа rolter не показывает свои очереди. Ожидание в очереди — это время от отправки до её первого вызова.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message numerus="yes">
        <source>A live run can have %Ln requests at most. Shorten the scenario, or simulate it.</source>
        <translation>
            <numerusform>В живом прогоне может быть не более %Ln запроса. Сократите сценарий или запустите симуляцию.</numerusform>
            <numerusform>В живом прогоне может быть не более %Ln запросов. Сократите сценарий или запустите симуляцию.</numerusform>
            <numerusform>В живом прогоне может быть не более %Ln запросов. Сократите сценарий или запустите симуляцию.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This machine could not keep up: %Ln sends found no connection to the gateway. Lower the traffic, or raise the limit on open files.</source>
        <translation>
            <numerusform>Этот компьютер не успевал: для %Ln отправки не нашлось соединения со шлюзом. Снизьте трафик или увеличьте лимит открытых файлов.</numerusform>
            <numerusform>Этот компьютер не успевал: для %Ln отправок не нашлось соединения со шлюзом. Снизьте трафик или увеличьте лимит открытых файлов.</numerusform>
            <numerusform>Этот компьютер не успевал: для %Ln отправок не нашлось соединения со шлюзом. Снизьте трафик или увеличьте лимит открытых файлов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run from 1 to %Ln seeds.</source>
        <translation>
            <numerusform>Задайте от 1 до %Ln сида.</numerusform>
            <numerusform>Задайте от 1 до %Ln сидов.</numerusform>
            <numerusform>Задайте от 1 до %Ln сидов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An estimate from a shortened run of %Ln requests.</source>
        <translation>
            <numerusform>Оценка по сокращённому прогону из %Ln запроса.</numerusform>
            <numerusform>Оценка по сокращённому прогону из %Ln запросов.</numerusform>
            <numerusform>Оценка по сокращённому прогону из %Ln запросов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln requests are open at once after {0}. Lower the traffic or the callers&apos; timeout.</source>
        <translation>
            <numerusform>Через {0} одновременно открыто больше %Ln запроса. Уменьшите трафик или таймаут клиентов.</numerusform>
            <numerusform>Через {0} одновременно открыто больше %Ln запросов. Уменьшите трафик или таймаут клиентов.</numerusform>
            <numerusform>Через {0} одновременно открыто больше %Ln запросов. Уменьшите трафик или таймаут клиентов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a timeout, a silent provider outlasts the {0} that callers wait.</source>
        <translation>Без таймаута провайдер может молчать дольше, чем ждут клиенты ({0}).</translation>
    </message>
    <message>
        <source>Attempts and backoff can take {0}, longer than the {1} that the callers&apos; SDK waits. It would give up and send the request again.</source>
        <translation>Попытки и паузы могут занять {0} — дольше, чем ждёт SDK клиента ({1}). Он не дождётся ответа и отправит запрос снова.</translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After, attempts and waits can take {0}, longer than the {1} that the callers&apos; SDK waits.</source>
        <translation>С Retry-After от провайдера попытки и паузы могут занять {0} — дольше, чем ждёт SDK клиента ({1}).</translation>
    </message>
    <message>
        <source>If a provider hangs, each attempt can first wait {0} in its full queue, so a request can outlast the {1} that the callers&apos; SDK waits. Lower the capacity or the timeout.</source>
        <translation>Если провайдер зависнет, каждая попытка может сначала прождать {0} в его полной очереди, и запрос продлится дольше, чем ждёт SDK клиента ({1}). Уменьшите ёмкость или таймаут.</translation>
    </message>
    <message>
        <source>The router “{0}” has no service, so no request would reach a provider.</source>
        <translation>У роутера «{0}» нет сервиса, поэтому ни один запрос не дойдёт до провайдера.</translation>
    </message>
    <message>
        <source>The chain never retries {0} of this scenario&apos;s requests, because of their method and because they have no Idempotency-Key.</source>
        <translation>Цепочка никогда не повторяет {0} запросов этого сценария из-за их метода и отсутствия Idempotency-Key.</translation>
    </message>
    <message>
        <source>There is no router “{0}” to rehearse.</source>
        <translation>Нет роутера «{0}» для прогона.</translation>
    </message>
</context>
<context>
    <name>Language code of this catalogue</name>
    <message>
        <source>en</source>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>{0} and %Ln more</source>
        <translation>
            <numerusform>{0} и ещё %Ln</numerusform>
            <numerusform>{0} и ещё %Ln</numerusform>
            <numerusform>{0} и ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} и {1}</translation>
    </message>
</context>
<context>
    <name>ModelConfig</name>
    <message>
        <source>The file has no [[routes]].</source>
        <translation>В файле нет [[routes]].</translation>
    </message>
    <message>
        <source>Ignored, as Rolter would. Did you mean “{0}”?</source>
        <translation>Игнорируется, как и в Rolter. Возможно, имелось в виду «{0}»?</translation>
    </message>
    <message>
        <source>Not served: a gateway reads only the readonly entries.</source>
        <translation>Не обслуживается: шлюз читает только записи readonly.</translation>
    </message>
    <message>
        <source>Used as written, but the management API would refuse it. {0}</source>
        <translation>Используется как есть, но API управления это не примет. {0}</translation>
    </message>
    <message>
        <source>The API&apos;s path is added to this URL, so it cannot have a query.</source>
        <translation>К этому URL добавляется путь API, поэтому в нём не может быть строки запроса.</translation>
    </message>
    <message>
        <source>Another provider has this name.</source>
        <translation>Это имя занято другим провайдером.</translation>
    </message>
    <message>
        <source>This gateway leaves out dialect translation, so call this provider&apos;s routes through /v1/messages.</source>
        <translation>Этот шлюз не преобразует диалекты API, поэтому вызывайте маршруты этого провайдера через /v1/messages.</translation>
    </message>
    <message>
        <source>Calls will go to …/v1/v1/…, as in Rolter. Remove the /v1 from the end of this URL.</source>
        <translation>Вызовы пойдут на …/v1/v1/…, как и в Rolter. Уберите /v1 в конце этого URL.</translation>
    </message>
    <message>
        <source>Only the first is used, because this gateway leaves out key rotation.</source>
        <translation>Используется только первый, так как в этом шлюзе нет ротации ключей.</translation>
    </message>
    <message>
        <source>This environment variable is not set, so no key is sent.</source>
        <translation>Эта переменная окружения не задана, поэтому ключ не отправляется.</translation>
    </message>
    <message>
        <source>Another route has this model.</source>
        <translation>Эта модель уже есть у другого маршрута.</translation>
    </message>
    <message>
        <source>The strategy “{0}” is approximated by round_robin.</source>
        <translation>Стратегия «{0}» приближённо заменена на round_robin.</translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation>Нет провайдера с именем «{0}».</translation>
    </message>
    <message>
        <source>budgets</source>
        <translation>бюджеты</translation>
    </message>
    <message>
        <source>rate limits</source>
        <translation>лимиты частоты запросов</translation>
    </message>
    <message>
        <source>keys stored in the database</source>
        <translation>ключи в базе данных</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>серверы MCP</translation>
    </message>
    <message>
        <source>plugins and guardrails</source>
        <translation>плагины и защитные фильтры</translation>
    </message>
    <message>
        <source>changes to the request&apos;s body</source>
        <translation>изменение тела запроса</translation>
    </message>
    <message>
        <source>egress proxies</source>
        <translation>исходящие прокси</translation>
    </message>
    <message>
        <source>response caching</source>
        <translation>кеширование ответов</translation>
    </message>
    <message>
        <source>a route&apos;s own base URL</source>
        <translation>собственный базовый URL маршрута</translation>
    </message>
    <message>
        <source>unverified TLS</source>
        <translation>TLS без проверки</translation>
    </message>
    <message>
        <source>limiting a key to some providers</source>
        <translation>привязка ключа к отдельным провайдерам</translation>
    </message>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>У маршрута должно быть от 1 до %Ln цели.</numerusform>
            <numerusform>У маршрута должно быть от 1 до %Ln целей.</numerusform>
            <numerusform>У маршрута должно быть от 1 до %Ln целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored, because this gateway leaves it out: {0}.</source>
        <translation>Игнорируется, так как в этом шлюзе не поддерживается: {0}.</translation>
    </message>
    <message>
        <source>Ignored, because a path starts with / and has no spaces.</source>
        <translation>Игнорируется: путь должен начинаться с / и не содержать пробелов.</translation>
    </message>
    <message>
        <source>Rolter 0.1.0 has no such kind and would not start. Here it is treated as openai_compatible.</source>
        <translation>В Rolter 0.1.0 нет такого вида, и он бы не запустился. Здесь этот вид считается openai_compatible.</translation>
    </message>
    <message>
        <source>This gateway leaves out dialect translation, so calls go to Google&apos;s OpenAI-compatible API, at …/openai.</source>
        <translation>Этот шлюз не преобразует диалекты, поэтому вызовы идут в OpenAI-совместимый API Google по пути …/openai.</translation>
    </message>
    <message>
        <source>Expected a date and time with its offset, such as 2027-01-31T18:00:00Z.</source>
        <translation>Ожидаются дата и время с часовым поясом, например 2027-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: anyone who sends this very text is let in. Write the key itself.</source>
        <translation>Как и в Rolter, переменные здесь не подставляются: доступ получит любой, кто отправит именно этот текст. Укажите сам ключ.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: this very text is sent as the key. Name the variable in api_key_env.</source>
        <translation>Как и в Rolter, переменные здесь не подставляются: в качестве ключа отправляется именно этот текст. Укажите переменную в api_key_env.</translation>
    </message>
    <message>
        <source>As in Rolter, variables are not expanded here: the text is used as written.</source>
        <translation>Как и в Rolter, переменные здесь не подставляются: текст используется как есть.</translation>
    </message>
    <message>
        <source>Approximated by one weighted route over the variants&apos; targets, without their params.</source>
        <translation>Заменено одним взвешенным маршрутом по целям вариантов, без их params.</translation>
    </message>
    <message>
        <source>route caps by the minute</source>
        <translation>поминутные лимиты маршрутов</translation>
    </message>
</context>
<context>
    <name>Monitor</name>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message>
        <source>The metrics do not label these requests, so this is a guess: {0}</source>
        <translation>У этих запросов нет меток в метриках, поэтому это предположение: {0}</translation>
    </message>
    <message>
        <source>So far this does not cost the objective.</source>
        <translation>Пока это не нарушает SLO.</translation>
    </message>
    <message>
        <source>{0} has stopped answering.</source>
        <translation>{0} перестал отвечать.</translation>
    </message>
    <message>
        <source>{0} cannot be reached: connections to it fail.</source>
        <translation>{0} недоступен: соединиться с ним не удаётся.</translation>
    </message>
    <message>
        <source>Calls to {0} time out or get no response.</source>
        <translation>Вызовы к {0} завершаются по таймауту или остаются без ответа.</translation>
    </message>
    <message>
        <source>{0} gives errors that are never retried, such as 400, or breaks off its answers.</source>
        <translation>{0} возвращает ошибки, которые не повторяются, например 400, или обрывает ответы.</translation>
    </message>
    <message>
        <source>{0} answers with errors, such as 5xx or 429.</source>
        <translation>{0} отвечает ошибками, такими как 5xx или 429.</translation>
    </message>
    <message>
        <source>The queue for {0} is full: it gets more requests than its workers can send.</source>
        <translation>Очередь к {0} заполнена: запросов больше, чем успевают отправить воркеры.</translation>
    </message>
    <message>
        <source>Requests queue up for {0}: it gets more than its workers can send.</source>
        <translation>Запросы к {0} копятся в очереди: их больше, чем успевают отправить воркеры.</translation>
    </message>
    <message>
        <source>{0} takes longer than its callers wait.</source>
        <translation>{0} отвечает дольше, чем ждут клиенты.</translation>
    </message>
    <message>
        <source>{0} is slow.</source>
        <translation>{0} работает медленно.</translation>
    </message>
    <message>
        <source>{0} is being passed over, as a provider is after failures.</source>
        <translation>Шлюз обходит {0}, как делает после сбоев провайдера.</translation>
    </message>
    <message>
        <source>Callers give up after about {0}.</source>
        <translation>Клиенты уходят примерно через {0}.</translation>
    </message>
    <message>
        <source>Callers give up waiting.</source>
        <translation>Клиенты уходят, не дождавшись ответа.</translation>
    </message>
    <message>
        <source>No policy setting helps.</source>
        <translation>Настройки политики не помогут.</translation>
    </message>
    <message>
        <source>If it is only slow, a longer timeout would let those calls finish.</source>
        <translation>Если он просто медленный, больший таймаут позволит этим вызовам завершиться.</translation>
    </message>
    <message>
        <source>It is the only target of {0}, so no policy setting helps; a second target would.</source>
        <translation>Это единственная цель для {0}, поэтому настройки политики не помогут; помогла бы вторая цель.</translation>
    </message>
    <message>
        <source>Its routes are not visible to this account, so whether a policy setting helps is not known.</source>
        <translation>Его маршруты не видны этой учётной записи, поэтому неизвестно, помогут ли настройки политики.</translation>
    </message>
    <message>
        <source>The other targets of {0} are in trouble too, so no policy setting helps.</source>
        <translation>У остальных целей для {0} тоже сбои, поэтому настройки политики не помогут.</translation>
    </message>
    <message>
        <source>The policy can help: a shorter timeout would send requests for {0} to another target sooner.</source>
        <translation>Политика может помочь: с меньшим таймаутом запросы к {0} раньше уйдут на другую цель.</translation>
    </message>
    <message>
        <source>The policy can help: more retries would send requests for {0} to another target.</source>
        <translation>Политика может помочь: с большим числом повторов запросы к {0} уйдут на другую цель.</translation>
    </message>
    <message>
        <source>No policy setting makes it faster.</source>
        <translation>Настройки политики его не ускорят.</translation>
    </message>
    <message>
        <source>The policy can help: more workers, if the provider has room for more calls at once.</source>
        <translation>Политика может помочь: больше воркеров, если провайдер выдержит больше одновременных вызовов.</translation>
    </message>
    <message>
        <source>This release sends it one call at a time, whatever Workers says. Turning the queue off would help, and so would more gateways.</source>
        <translation>Этот релиз отправляет ему по одному вызову, сколько бы воркеров ни было задано. Поможет отключение очереди или больше шлюзов.</translation>
    </message>
    <message>
        <source>Callers give up before their answer comes.</source>
        <translation>Клиенты уходят раньше, чем приходит ответ.</translation>
    </message>
    <message>
        <source>Requests run out of targets, because providers answer with errors such as 5xx or 429.</source>
        <translation>У запросов заканчиваются цели: провайдеры отвечают ошибками, такими как 5xx или 429.</translation>
    </message>
    <message>
        <source>Providers answer with errors, or not at all.</source>
        <translation>Провайдеры отвечают ошибками или не отвечают вовсе.</translation>
    </message>
    <message>
        <source>Full queues shed requests.</source>
        <translation>Заполненные очереди отклоняют запросы.</translation>
    </message>
    <message>
        <source>Requests arrive faster than they end.</source>
        <translation>Запросы приходят быстрее, чем завершаются.</translation>
    </message>
    <message>
        <source>The metrics do not yet show at which provider.</source>
        <translation>По метрикам пока не видно, у какого провайдера.</translation>
    </message>
    <message>
        <source>{0} of requests are slower than the objective allows.</source>
        <translation>{0} запросов медленнее, чем допускает SLO.</translation>
    </message>
    <message>
        <source>{0} of the requests for {1} are not served.</source>
        <translation>{0} запросов к {1} не обслуживаются.</translation>
    </message>
    <message>
        <source>{0} of requests are lost.</source>
        <translation>Теряется {0} запросов.</translation>
    </message>
    <message>
        <source>{0} of requests are lost, and {1} pile up unanswered.</source>
        <translation>Теряется {0} запросов, и ещё {1} копятся без ответа.</translation>
    </message>
    <message>
        <source>{0} of requests pile up unanswered.</source>
        <translation>{0} запросов копятся без ответа.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Нет трафика</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Работает</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Обходится</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Перегружен</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Сбоит</translation>
    </message>
    <message>
        <source>Timing out</source>
        <translation>Таймауты</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Не отвечает</translation>
    </message>
    <message>
        <source>Requests cannot be accounted for.</source>
        <translation>Судьбу запросов установить нельзя.</translation>
    </message>
    <message>
        <source>The metrics lack {0}. Check that nothing drops it on the way.</source>
        <translation>В метриках нет {0}. Проверьте, не отбрасывается ли этот ряд по пути.</translation>
    </message>
    <message>
        <source>It is too early to be sure.</source>
        <translation>Делать вывод пока рано.</translation>
    </message>
    <message>
        <source>{0} of requests are turned away before any provider.</source>
        <translation>{0} запросов отвергаются, не доходя до провайдера.</translation>
    </message>
    <message>
        <source>They lack a valid key, are over a budget or a rate limit, are malformed or name no route. No policy setting changes that.</source>
        <translation>У них нет действующего ключа, превышен бюджет или лимит, неверен формат или не найден маршрут. Настройки политики этого не изменят.</translation>
    </message>
    <message>
        <source>{0} of requests succeed.</source>
        <translation>Успешны {0} запросов.</translation>
    </message>
    <message>
        <source>No requests arrive.</source>
        <translation>Запросы не поступают.</translation>
    </message>
    <message>
        <source>No request has succeeded yet.</source>
        <translation>Успешных запросов пока нет.</translation>
    </message>
    <message>
        <source>Requests that are open may be slow, or may be stuck.</source>
        <translation>Открытые запросы могут быть медленными, а могут и зависнуть.</translation>
    </message>
    <message>
        <source>It does not answer.</source>
        <translation>Он не отвечает.</translation>
    </message>
    <message>
        <source>A gateway has stopped answering.</source>
        <translation>Шлюз перестал отвечать.</translation>
    </message>
    <message>
        <source>Not all gateways can be read.</source>
        <translation>Не все шлюзы удаётся прочитать.</translation>
    </message>
    <message>
        <source>Gateway {0} cannot be read, so its requests are not counted. {1}</source>
        <translation>Шлюз {0} не удаётся прочитать, поэтому его запросы не учтены. {1}</translation>
    </message>
    <message>
        <source>Gateway {0} restarted. What became of its open requests is not known.</source>
        <translation>Шлюз {0} перезапустился. Что стало с его открытыми запросами, неизвестно.</translation>
    </message>
    <message>
        <source>A gateway has just restarted.</source>
        <translation>Шлюз только что перезапустился.</translation>
    </message>
    <message>
        <source>Not all gateways have been read twice yet.</source>
        <translation>Ещё не все шлюзы прочитаны дважды.</translation>
    </message>
    <message>
        <source>Gateway {0} is not counted until its next read.</source>
        <translation>Шлюз {0} будет учтён после следующего чтения.</translation>
    </message>
    <message>
        <source>Gateways keep restarting.</source>
        <translation>Шлюзы постоянно перезапускаются.</translation>
    </message>
    <message numerus="yes">
        <source>Counters have fallen %Ln times in five minutes. A gateway keeps crashing, or one address leads to several gateways.</source>
        <translation>
            <numerusform>За пять минут счётчики уменьшились %Ln раз. Шлюз постоянно падает, или один адрес ведёт к нескольким шлюзам.</numerusform>
            <numerusform>За пять минут счётчики уменьшились %Ln раза. Шлюз постоянно падает, или один адрес ведёт к нескольким шлюзам.</numerusform>
            <numerusform>За пять минут счётчики уменьшились %Ln раз. Шлюз постоянно падает, или один адрес ведёт к нескольким шлюзам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the fleet is read.</source>
        <translation>Читается только часть шлюзов.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of {0} live gateways are read. Add the others&apos; addresses, or a Prometheus that scrapes them all.</source>
        <translation>
            <numerusform>Читается только %Ln из {0} активных шлюзов. Добавьте адреса остальных или Prometheus, который опрашивает их все.</numerusform>
            <numerusform>Читаются только %Ln из {0} активных шлюзов. Добавьте адреса остальных или Prometheus, который опрашивает их все.</numerusform>
            <numerusform>Читаются только %Ln из {0} активных шлюзов. Добавьте адреса остальных или Prometheus, который опрашивает их все.</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>В норме</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Деградация</translation>
    </message>
    <message>
        <source>There are no current readings.</source>
        <translation>Свежих показаний нет.</translation>
    </message>
    <message>
        <source>{0} has stopped answering, or its queue has grown longer than callers wait, as its slow answers before suggest.</source>
        <translation>{0} перестал отвечать, либо его очередь стала длиннее, чем ждут клиенты: на это указывают его прежние медленные ответы.</translation>
    </message>
    <message>
        <source>If it is the queue, turning that off would help, and so would more gateways.</source>
        <translation>Если дело в очереди, поможет её отключение, как и дополнительные шлюзы.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are open, far more than the traffic explains.</source>
        <translation>
            <numerusform>Открыт %Ln запрос — намного больше, чем объясняет трафик.</numerusform>
            <numerusform>Открыто %Ln запроса — намного больше, чем объясняет трафик.</numerusform>
            <numerusform>Открыто %Ln запросов — намного больше, чем объясняет трафик.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prometheus cannot scrape it.</source>
        <translation>Prometheus не может его опросить.</translation>
    </message>
</context>
<context>
    <name>Objective</name>
    <message>
        <source>Enter a share from 1% to 100%, such as 99.5%.</source>
        <translation>Введите долю от 1% до 100%, например 99,5%.</translation>
    </message>
    <message>
        <source>Enter a time of at least 1 ms, or leave it empty.</source>
        <translation>Введите время не меньше 1 мс или оставьте поле пустым.</translation>
    </message>
</context>
<context>
    <name>Policy</name>
    <message>
        <source>Max retries</source>
        <translation>Макс. повторов</translation>
    </message>
    <message>
        <source>Base backoff</source>
        <translation>Базовая пауза</translation>
    </message>
    <message>
        <source>Backoff cap</source>
        <translation>Макс. пауза</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation>Заголовки ответа</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Воркеры</translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation>При полной очереди</translation>
    </message>
    <message>
        <source>Block timeout</source>
        <translation>Таймаут ожидания</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Таймауты</translation>
    </message>
    <message>
        <source>Admission queue</source>
        <translation>Очередь допуска</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>запр.</translation>
    </message>
    <message>
        <source>per provider</source>
        <translation>на провайдера</translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation>Введите целое число от {0} до {1}.</translation>
    </message>
    <message>
        <source>The cap cannot be lower than the base backoff, {0} ms.</source>
        <translation>Максимум не может быть меньше базовой паузы ({0} мс).</translation>
    </message>
    <message>
        <source>Block needs a timeout above 0, or callers could wait forever.</source>
        <translation>Для режима «Ожидание» нужен таймаут больше 0, иначе клиенты могут ждать вечно.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
</context>
<context>
    <name>PolicyFile</name>
    <message>
        <source>Unknown key. Did you mean “{0}”?</source>
        <translation>Неизвестный ключ. Возможно, имелось в виду «{0}»?</translation>
    </message>
    <message>
        <source>In rolter.toml this is “{0}” under [{1}].</source>
        <translation>В rolter.toml это «{0}» в секции [{1}].</translation>
    </message>
    <message>
        <source>Not a policy field, so it is ignored.</source>
        <translation>Это не поле политики, оно игнорируется.</translation>
    </message>
    <message>
        <source>The file sets none of the policy&apos;s fields.</source>
        <translation>В файле не задано ни одно поле политики.</translation>
    </message>
    <message>
        <source>Ignored here. {0}</source>
        <translation>Здесь игнорируется. {0}</translation>
    </message>
    <message>
        <source>Ignored here. Rolter reads [{0}] only at the top level.</source>
        <translation>Здесь игнорируется. Rolter читает [{0}] только на верхнем уровне.</translation>
    </message>
    <message>
        <source>This is YAML, and no single rolter.toml can be read from it. Copy the text under config.file (Helm values) or under data (a ConfigMap) into a .toml file.</source>
        <translation>Это YAML, и из него нельзя однозначно прочитать rolter.toml. Скопируйте текст из config.file (значения Helm) или из data (ConfigMap) в файл .toml.</translation>
    </message>
    <message>
        <source>This is a Turna config, not a policy: it sets none of the policy&apos;s fields.</source>
        <translation>Это конфигурация Turna, а не политика: в ней не задано ни одно поле политики.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Switch deployment</source>
        <translation>Сменить среду</translation>
    </message>
    <message>
        <source>Go to a screen</source>
        <translation>Перейти к экрану</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Отменить, вернуть</translation>
    </message>
    <message>
        <source>Import, export</source>
        <translation>Импорт, экспорт</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Системная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Папка данных</translation>
    </message>
    <message>
        <source>Deployments, drafts, history and the sandbox. Start with --data-dir to use another.</source>
        <translation>Среды, черновики, история и песочница. Другую папку можно задать при запуске через --data-dir.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Spillway %1, with Qt %2</source>
        <translation>Spillway %1, Qt %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Applies the next time that you start Spillway.</source>
        <translation>Применится при следующем запуске Spillway.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Interactive chat</source>
        <translation>Интерактивный чат</translation>
    </message>
    <message>
        <source>Someone is waiting for a streamed answer: many workers, a short queue, and quick failover.</source>
        <translation>Человек ждёт потокового ответа: много воркеров, короткая очередь и быстрый переход на резерв.</translation>
    </message>
    <message>
        <source>Batch work</source>
        <translation>Пакетные задачи</translation>
    </message>
    <message>
        <source>Finishing matters more than speed: long timeouts, patient retries, and waiting for a place instead of failing.</source>
        <translation>Результат важнее скорости: длинные таймауты, неспешные повторы и ожидание места вместо ошибки.</translation>
    </message>
    <message>
        <source>Self-hosted models</source>
        <translation>Модели на своих серверах</translation>
    </message>
    <message>
        <source>A server that slows down under load: few calls at a time, and a queue short enough to shed before callers give up.</source>
        <translation>Сервер замедляется под нагрузкой: мало одновременных вызовов и короткая очередь, которая отклоняет запросы раньше, чем уйдут клиенты.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation>Правка, прогон и сохранение рабочей политики Rolter.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Keep deployments, drafts and the sandbox in DIR.</source>
        <translation>Хранить среды, черновики и песочницу в DIR.</translation>
    </message>
    <message>
        <source>Open this deployment instead of the last one, with the token in ROLTER_ADMIN_TOKEN.</source>
        <translation>Открыть эту среду вместо последней, с токеном из ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Неожиданный аргумент «%1».</translation>
    </message>
    <message>
        <source>--data-dir needs a folder.</source>
        <translation>Для --data-dir нужно указать папку.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. spillwayctl works without one.</source>
        <translation>Нет дисплея, чтобы открыть окно. spillwayctl работает и без него.</translation>
    </message>
    <message>
        <source>Spillway is already open</source>
        <translation>Spillway уже открыт</translation>
    </message>
    <message>
        <source>Another window keeps its drafts in %1. Switch deployment in that window, or start this one with --data-dir and another folder.</source>
        <translation>Другое окно хранит свои черновики в %1. Смените среду в том окне или запустите это с --data-dir и другой папкой.</translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln gateways instead of {0}</source>
        <translation>
            <numerusform>Запустить %Ln шлюз вместо {0}</numerusform>
            <numerusform>Запустить %Ln шлюза вместо {0}</numerusform>
            <numerusform>Запустить %Ln шлюзов вместо {0}</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a second target to {0}</source>
        <translation>Добавить вторую цель в {0}</translation>
    </message>
    <message>
        <source>Get higher limits: {0}</source>
        <translation>Повысить лимиты: {0}</translation>
    </message>
    <message numerus="yes">
        <source>Cap the route {0} at %Ln requests at once on each gateway</source>
        <translation>
            <numerusform>Ограничить маршрут {0}: %Ln запрос одновременно на каждом шлюзе</numerusform>
            <numerusform>Ограничить маршрут {0}: %Ln запроса одновременно на каждом шлюзе</numerusform>
            <numerusform>Ограничить маршрут {0}: %Ln запросов одновременно на каждом шлюзе</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} for {1}</source>
        <translation>{0} для {1}</translation>
    </message>
    <message>
        <source>Set timeouts by route: {0}</source>
        <translation>Задать таймауты по маршрутам: {0}</translation>
    </message>
    <message>
        <source>Upgrade Rolter</source>
        <translation>Обновить Rolter</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Rehearsal</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Rehearsal: {0}</source>
        <translation>Прогон: {0}</translation>
    </message>
    <message>
        <source>Spillway {0}. Seeds: {1}, from {2}. Counts are for one seed, brackets give the range over the seeds, and charts show the first.</source>
        <translation>Spillway {0}. Сидов: {1}, начиная с {2}. Количества даны на один сид, в скобках — разброс по сидам, на графиках — первый сид.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>{0}: its worst request, number {1}</source>
        <translation>{0}: худший запрос, № {1}</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Политики</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>queue of {0}</source>
        <translation>очередь {0}</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>body</source>
        <translation>тело</translation>
    </message>
    <message>
        <source>Send {0}</source>
        <translation>Отправка {0}</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln rows)</source>
        <translation>
            <numerusform>(%Ln строка)</numerusform>
            <numerusform>(%Ln строки)</numerusform>
            <numerusform>(%Ln строк)</numerusform>
        </translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Маршруты</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Что меняется</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Что это даёт</translation>
    </message>
    <message>
        <source>The scenario has no objective.</source>
        <translation>В сценарии нет SLO.</translation>
    </message>
    <message>
        <source>It now gets through these bad days: {0}.</source>
        <translation>Теперь удаётся пережить эти плохие дни: {0}.</translation>
    </message>
    <message>
        <source>It no longer gets through these: {0}.</source>
        <translation>Эти пережить больше не удаётся: {0}.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Учения</translation>
    </message>
    <message>
        <source>A drill is a simulated bad day. It is passed if the objective is still met. The figure is that of the worst route.</source>
        <translation>Учение — это симуляция плохого дня. Оно пройдено, если SLO по-прежнему выполнен. Показано значение худшего маршрута.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>Simulated by Spillway {0}.</source>
        <translation>Симуляция выполнена в Spillway {0}.</translation>
    </message>
    <message>
        <source>Drills: {0}</source>
        <translation>Учения: {0}</translation>
    </message>
    <message>
        <source>Routes: {0}</source>
        <translation>Маршруты: {0}</translation>
    </message>
    <message>
        <source>Proposal: {0}</source>
        <translation>Предложение: {0}</translation>
    </message>
    <message>
        <source>Requests that succeed: {0} before, {1} after. The time within which 99 in 100 of them are answered (p99): {2} before, {3} after.</source>
        <translation>Успешные запросы: до — {0}, после — {1}. Время, за которое получают ответ 99 из 100 таких запросов (p99): до — {2}, после — {3}.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>What it sets</source>
        <translation>Что задаёт</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Релиз</translation>
    </message>
    <message>
        <source>The version of Rolter.</source>
        <translation>Версия Rolter.</translation>
    </message>
    <message>
        <source>How many other providers a failed request is sent to.</source>
        <translation>Скольким другим провайдерам отправляется неудавшийся запрос.</translation>
    </message>
    <message>
        <source>The pause before the first retry.</source>
        <translation>Пауза перед первым повтором.</translation>
    </message>
    <message>
        <source>The longest pause before a retry.</source>
        <translation>Самая долгая пауза перед повтором.</translation>
    </message>
    <message>
        <source>How long to wait for a connection to a provider.</source>
        <translation>Сколько ждать соединения с провайдером.</translation>
    </message>
    <message>
        <source>How long a provider may take to begin its answer.</source>
        <translation>За какое время провайдер должен начать ответ.</translation>
    </message>
    <message>
        <source>Whether calls to a provider are limited, and the rest wait their turn.</source>
        <translation>Ограничено ли число вызовов провайдера, так что остальные ждут очереди.</translation>
    </message>
    <message>
        <source>How many requests may wait for each provider, on each gateway.</source>
        <translation>Сколько запросов может ждать каждого провайдера на каждом шлюзе.</translation>
    </message>
    <message>
        <source>How many calls each gateway sends a provider at a time.</source>
        <translation>Сколько вызовов каждый шлюз одновременно отправляет провайдеру.</translation>
    </message>
    <message>
        <source>What happens to a request that finds the queue full.</source>
        <translation>Что происходит с запросом, если очередь заполнена.</translation>
    </message>
    <message>
        <source>How long a request may wait for a place in the queue.</source>
        <translation>Сколько запрос может ждать места в очереди.</translation>
    </message>
    <message>
        <source>How often a failed request is sent again.</source>
        <translation>Сколько раз повторяется неудавшийся запрос.</translation>
    </message>
    <message>
        <source>How long all that follows may take, with the whole response.</source>
        <translation>Сколько может длиться всё дальнейшее, включая весь ответ.</translation>
    </message>
    <message>
        <source>The share of failures at which the breaker opens.</source>
        <translation>Доля ошибок, при которой предохранитель размыкается.</translation>
    </message>
    <message>
        <source>How many results the breaker needs before it can open.</source>
        <translation>Сколько результатов нужно предохранителю, чтобы разомкнуться.</translation>
    </message>
    <message>
        <source>How far back the breaker counts.</source>
        <translation>За какой период предохранитель ведёт счёт.</translation>
    </message>
    <message>
        <source>How long the open breaker rejects every request.</source>
        <translation>Как долго разомкнутый предохранитель отклоняет все запросы.</translation>
    </message>
    <message>
        <source>How many requests must succeed before the breaker closes.</source>
        <translation>Сколько запросов должно пройти успешно, чтобы предохранитель замкнулся.</translation>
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
        <translation>Запросы</translation>
    </message>
    <message>
        <source>{0} meets the objective.</source>
        <translation>{0}: SLO выполнен.</translation>
    </message>
    <message>
        <source>{0} misses the objective.</source>
        <translation>{0}: SLO нарушен.</translation>
    </message>
    <message>
        <source>Seeds that meet it: {0} of {1}.</source>
        <translation>Сидов, где он выполнен: {0} из {1}.</translation>
    </message>
    <message>
        <source>Do not rely on this: the machine could not keep up.</source>
        <translation>Не полагайтесь на этот результат: компьютер не успевал.</translation>
    </message>
    <message>
        <source>No request succeeds.</source>
        <translation>Нет ни одного успешного запроса.</translation>
    </message>
    <message>
        <source>No request arrived, so nothing was shown.</source>
        <translation>Не поступило ни одного запроса, поэтому судить не о чем.</translation>
    </message>
    <message>
        <source>The p99 latency is {0}, and the objective is {1}.</source>
        <translation>Задержка p99 — {0}, по SLO — {1}.</translation>
    </message>
    <message>
        <source>The p99 time to the first token is {0}, and the objective is {1}.</source>
        <translation>Время до первого токена p99 — {0}, по SLO — {1}.</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>p50 latency</source>
        <translation>Задержка p50</translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation>Задержка p95</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>p50 first token</source>
        <translation>Первый токен p50</translation>
    </message>
    <message>
        <source>p95 first token</source>
        <translation>Первый токен p95</translation>
    </message>
    <message>
        <source>p99 first token</source>
        <translation>Первый токен p99</translation>
    </message>
    <message>
        <source>p50 queue wait</source>
        <translation>В очереди p50</translation>
    </message>
    <message>
        <source>p95 queue wait</source>
        <translation>В очереди p95</translation>
    </message>
    <message>
        <source>p99 queue wait</source>
        <translation>В очереди p99</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Upstream calls per request</source>
        <translation>Вызовов на запрос</translation>
    </message>
    <message>
        <source>Wasted upstream calls</source>
        <translation>Лишние вызовы апстрима</translation>
    </message>
    <message>
        <source>Calls for callers that had left</source>
        <translation>Вызовы для ушедших клиентов</translation>
    </message>
    <message>
        <source>Possible duplicate work</source>
        <translation>Возможные дубли</translation>
    </message>
    <message>
        <source>Retries before Retry-After</source>
        <translation>Повторы раньше Retry-After</translation>
    </message>
    <message>
        <source>Recovery after the fault</source>
        <translation>Восстановление после сбоя</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешность</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Длина очереди</translation>
    </message>
    <message>
        <source>Upstream calls per second</source>
        <translation>Вызовов апстрима в секунду</translation>
    </message>
    <message>
        <source>Requests per second</source>
        <translation>Запросов в секунду</translation>
    </message>
    <message>
        <source>Sheds per second</source>
        <translation>Отклонено в секунду</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Shed: queue full</source>
        <translation>Отклонено: очередь полна</translation>
    </message>
    <message>
        <source>Shed: dropped</source>
        <translation>Отклонено: сброс</translation>
    </message>
    <message>
        <source>Shed: no place in time</source>
        <translation>Отклонено: таймаут ожидания</translation>
    </message>
    <message>
        <source>Provider timed out</source>
        <translation>Таймаут провайдера</translation>
    </message>
    <message>
        <source>Provider unreachable or reset</source>
        <translation>Провайдер недоступен или сброс TCP</translation>
    </message>
    <message>
        <source>Every target rate-limited</source>
        <translation>Лимит у всех целей</translation>
    </message>
    <message>
        <source>Every target failed</source>
        <translation>Сбой у всех целей</translation>
    </message>
    <message>
        <source>Provider refused the key</source>
        <translation>Провайдер не принял ключ</translation>
    </message>
    <message>
        <source>No target left</source>
        <translation>Целей не осталось</translation>
    </message>
    <message>
        <source>Provider&apos;s error passed on</source>
        <translation>Передана ошибка провайдера</translation>
    </message>
    <message>
        <source>Stream cut short</source>
        <translation>Обрыв потока</translation>
    </message>
    <message>
        <source>Caller gave up</source>
        <translation>Клиент не дождался</translation>
    </message>
    <message>
        <source>{0} (live, middleware chain)</source>
        <translation>{0} (вживую, цепочка middleware)</translation>
    </message>
    <message>
        <source>“{0}” at {1} comes after the last arrival: the scenario ends at {2}.</source>
        <translation>Событие «{0}» на отметке {1} наступает после последнего запроса: сценарий заканчивается на отметке {2}.</translation>
    </message>
    <message>
        <source>The weights of “{0}” count only under the strategy weighted.</source>
        <translation>Веса маршрута «{0}» учитываются только при стратегии weighted.</translation>
    </message>
    <message>
        <source>Release {0} ignores the retries and timeouts of routes.</source>
        <translation>Релиз {0} игнорирует повторы и таймауты, заданные в маршрутах.</translation>
    </message>
    <message>
        <source>Retries that came before the provider&apos;s Retry-After allowed them: {0}.</source>
        <translation>Повторов раньше, чем разрешал Retry-After провайдера: {0}.</translation>
    </message>
    <message>
        <source>Calls that got no answer and were sent again, so they may be done and billed twice: {0}.</source>
        <translation>Вызовов, которые остались без ответа, были повторены и могут быть выполнены и оплачены дважды: {0}.</translation>
    </message>
    <message>
        <source>It had not recovered from the fault when the scenario ended.</source>
        <translation>К концу сценария работа после сбоя не восстановилась.</translation>
    </message>
    <message>
        <source>{0} of requests succeed, and the objective is {1}.</source>
        <translation>Успешных запросов — {0}, по SLO — {1}.</translation>
    </message>
    <message>
        <source>documented release</source>
        <translation>релиз по документации</translation>
    </message>
    <message>
        <source>release {0}</source>
        <translation>релиз {0}</translation>
    </message>
    <message>
        <source>{0} (live, {1})</source>
        <translation>{0} (вживую, {1})</translation>
    </message>
    <message>
        <source>{0} (rolter program, {1})</source>
        <translation>{0} (программа rolter, {1})</translation>
    </message>
    <message>
        <source>{0} (simulated, {1})</source>
        <translation>{0} (симуляция, {1})</translation>
    </message>
    <message>
        <source>The p99 latency is not known.</source>
        <translation>Задержка p99 неизвестна.</translation>
    </message>
    <message>
        <source>The p99 time to the first token is not known.</source>
        <translation>Время p99 до первого токена неизвестно.</translation>
    </message>
    <message>
        <source>Route “{0}”: {1}</source>
        <translation>Маршрут «{0}»: {1}</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more reasons.</source>
        <translation>
            <numerusform>Есть ещё %Ln причина.</numerusform>
            <numerusform>Есть ещё %Ln причины.</numerusform>
            <numerusform>Есть ещё %Ln причин.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backlog is still growing, so these figures will not hold.</source>
        <translation>Очередь всё ещё растёт, поэтому эти показатели не сохранятся.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>{0} is not shown to meet the objective.</source>
        <translation>{0}: выполнение SLO не подтверждено.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>never in {0} of {1}</source>
        <translation>никогда в {0} из {1}</translation>
    </message>
    <message>
        <source>met</source>
        <translation>выполнен</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>не подтверждён</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>нарушен</translation>
    </message>
    <message>
        <source>Latency was still climbing when the scenario ended. Give it a longer duration to see where that leads.</source>
        <translation>К концу сценария задержка всё ещё росла. Увеличьте его длительность, чтобы увидеть, к чему это ведёт.</translation>
    </message>
    <message>
        <source>The twin does not match what was measured. {0}</source>
        <translation>Двойник не совпадает с измерениями. {0}</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Release {0} ignores the concurrency caps of routes.</source>
        <translation>Релиз {0} игнорирует лимиты одновременных запросов у маршрутов.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: {0} requests a second against {1}. A provider&apos;s limit may lie in between.</source>
        <translation>Это выше наблюдавшейся нагрузки: запросов в секунду {0} вместо {1}. Между ними может лежать лимит провайдера.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: “{0}” gets {1} calls a second against {2}. It may have a limit in between.</source>
        <translation>Это выше наблюдавшейся нагрузки: вызовов в секунду к «{0}» — {1} вместо {2}. Между ними может лежать его лимит.</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>от {0} до {1}</translation>
    </message>
    <message>
        <source>same</source>
        <translation>так же</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>в пределах шума</translation>
    </message>
    <message>
        <source>better</source>
        <translation>лучше</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>хуже</translation>
    </message>
    <message>
        <source>fewer succeed</source>
        <translation>успешных меньше</translation>
    </message>
    <message>
        <source>Over the route&apos;s cap</source>
        <translation>Сверх лимита маршрута</translation>
    </message>
    <message>
        <source>Gateway lost, or another error of its own</source>
        <translation>Отказ шлюза или другая его ошибка</translation>
    </message>
    <message>
        <source>Possibly run twice</source>
        <translation>Возможно, выполнены дважды</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Предложение</translation>
    </message>
    <message>
        <source>{0} (simulated, middleware chain)</source>
        <translation>{0} (симуляция, цепочка middleware)</translation>
    </message>
    <message>
        <source>POST or PATCH requests that reached a provider again after a call that may have done the work: {0}.</source>
        <translation>Запросов POST или PATCH, снова дошедших до провайдера после вызова, который мог уже выполнить работу: {0}.</translation>
    </message>
    <message>
        <source>This goes beyond the failures that were seen: {0} of “{2}” succeed against {1}. If its callers retry, they add load that this forecast lacks.</source>
        <translation>Сбоев больше, чем наблюдалось: успешность «{2}» — {0} против {1}. Если клиенты повторяют запросы, возникнет нагрузка, которой нет в этом прогнозе.</translation>
    </message>
    <message>
        <source>This goes beyond the waits that were seen: {0} against {1} for the first token of “{2}”. Its callers may give up in between.</source>
        <translation>Это дольше наблюдавшегося ожидания: {0} против {1} до первого токена «{2}». В этом промежутке клиенты могут перестать ждать.</translation>
    </message>
    <message>
        <source>This goes beyond the load that was seen: “{0}” has up to {1} calls open against {2}. It may have a limit in between.</source>
        <translation>Это выше наблюдавшейся нагрузки: открытых вызовов у «{0}» до {1} против {2}. В этом промежутке может быть лимит.</translation>
    </message>
    <message>
        <source>Turned away by an open breaker</source>
        <translation>Отклонено предохранителем</translation>
    </message>
    <message>
        <source>Idempotency key still in use</source>
        <translation>Ключ идемпотентности ещё занят</translation>
    </message>
    <message>
        <source>Callers may retry as the SDKs do.</source>
        <translation>Возможно, клиенты повторяют запросы, как это делают SDK.</translation>
    </message>
    <message>
        <source>Perhaps callers do not retry.</source>
        <translation>Возможно, клиенты не повторяют запросы.</translation>
    </message>
    <message>
        <source>Providers may be {0} slower than the twin found.</source>
        <translation>Возможно, провайдеры на {0} медленнее, чем определил двойник.</translation>
    </message>
    <message>
        <source>The twin only guesses that callers retry, so each try counts as a request here. Tell it how often they do when you build it.</source>
        <translation>Двойник лишь предполагает, что клиенты повторяют запросы, поэтому здесь каждая попытка считается запросом. Укажите число повторов при его построении.</translation>
    </message>
    <message>
        <source>{0} The objective is then not met.</source>
        <translation>{0} Тогда SLO не выполняется.</translation>
    </message>
    <message>
        <source>{0} Success is then {1}, with a p95 of {2}.</source>
        <translation>{0} Тогда доля успешных — {1}, а p95 — {2}.</translation>
    </message>
    <message>
        <source>A provider&apos;s errors may come from a rate limit.</source>
        <translation>Возможно, ошибки провайдера вызваны лимитом запросов.</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Cannot write to the folder {0}.</source>
        <translation>Не удалось записать в папку {0}.</translation>
    </message>
    <message>
        <source>Another Spillway is running the sandbox in {0}.</source>
        <translation>Песочница в {0} уже запущена другим экземпляром Spillway.</translation>
    </message>
    <message>
        <source>Its control plane is at {0}.</source>
        <translation>Адрес её сервера управления: {0}.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway did not take the stored policy.</source>
        <translation>Шлюз песочницы не принял сохранённую политику.</translation>
    </message>
    <message>
        <source>Demo traffic</source>
        <translation>Демо-трафик</translation>
    </message>
    <message>
        <source>The sandbox has one gateway, so it plays 1/{0} of the traffic and of the providers&apos; limits.</source>
        <translation>В песочнице один шлюз, поэтому берётся 1/{0} трафика и лимитов провайдеров.</translation>
    </message>
    <message>
        <source>Only the first hour is played.</source>
        <translation>Воспроизводится только первый час.</translation>
    </message>
    <message>
        <source>The scenario&apos;s policy changes are left out: the saved policy is in force.</source>
        <translation>Изменения политики из сценария пропущены: действует сохранённая политика.</translation>
    </message>
    <message>
        <source>The scenario&apos;s gateway outages are left out.</source>
        <translation>Отказы шлюзов из сценария пропущены.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway behaves as documented, not as the scenario&apos;s release.</source>
        <translation>Шлюз песочницы работает по документации, а не как релиз из сценария.</translation>
    </message>
    <message>
        <source>The sandbox plays up to {0} requests a second, and this scenario has {1} for each gateway. Lower its traffic, or rehearse it in the Lab.</source>
        <translation>Предел песочницы — {0} запросов в секунду, а в этом сценарии на каждый шлюз приходится {1}. Уменьшите трафик или воспользуйтесь Лабораторией.</translation>
    </message>
    <message>
        <source>The sandbox is playing no provider “{0}”.</source>
        <translation>В текущем сценарии песочницы нет провайдера «{0}».</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway did not take the scenario&apos;s routes.</source>
        <translation>Шлюз песочницы не принял маршруты сценария.</translation>
    </message>
    <message>
        <source>The sandbox is not playing.</source>
        <translation>Песочница ничего не воспроизводит.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>policy change</source>
        <translation>смена политики</translation>
    </message>
    <message>
        <source>{0} spike</source>
        <translation>всплеск {0}</translation>
    </message>
    <message>
        <source>{0} burst</source>
        <translation>пачка {0}</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>зависает</translation>
    </message>
    <message>
        <source>refuses connections</source>
        <translation>отвергает соединения</translation>
    </message>
    <message>
        <source>stalls connections</source>
        <translation>подвешивает соединения</translation>
    </message>
    <message>
        <source>resets calls</source>
        <translation>сбрасывает соединения</translation>
    </message>
    <message>
        <source>{0}× slower</source>
        <translation>медленнее ×{0}</translation>
    </message>
    <message>
        <source>cuts streams</source>
        <translation>обрывает потоки</translation>
    </message>
    <message>
        <source>Expected a whole number, in digits only.</source>
        <translation>Ожидается целое число, только из цифр.</translation>
    </message>
    <message>
        <source>Expected a number, with a point before any decimals.</source>
        <translation>Ожидается число с точкой перед дробной частью.</translation>
    </message>
    <message>
        <source>Give a mean alone, or a median and a p99.</source>
        <translation>Укажите либо только mean, либо median и p99.</translation>
    </message>
    <message>
        <source>A trace needs either a file or rows.</source>
        <translation>Для записи трафика нужно задать либо file, либо rows.</translation>
    </message>
    <message>
        <source>This does not go with the effect “{0}”.</source>
        <translation>Несовместимо с эффектом «{0}».</translation>
    </message>
    <message>
        <source>This is not a scenario: it needs traffic, routes and providers.</source>
        <translation>Это не сценарий: в нём должны быть traffic, routes и providers.</translation>
    </message>
    <message>
        <source>This scenario is of version {0}, and this Spillway reads version {1}. Update Spillway to open it.</source>
        <translation>Версия этого сценария — {0}, а этот Spillway читает версию {1}. Чтобы открыть его, обновите Spillway.</translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation>Введите целое число от {0} до {1}.</translation>
    </message>
    <message>
        <source>Enter a number from {0} to {1}.</source>
        <translation>Введите число от {0} до {1}.</translation>
    </message>
    <message>
        <source>Enter a share above 0 and up to 1, which is 100%.</source>
        <translation>Введите долю больше 0 и не больше 1, то есть 100%.</translation>
    </message>
    <message>
        <source>Enter a time from {0} to {1}.</source>
        <translation>Введите время от {0} до {1}.</translation>
    </message>
    <message>
        <source>Enter whole seconds.</source>
        <translation>Введите целое число секунд.</translation>
    </message>
    <message>
        <source>Enter a name of up to 120 bytes, on one line and without spaces around it.</source>
        <translation>Введите имя до 120 байт, в одну строку и без пробелов по краям.</translation>
    </message>
    <message>
        <source>This name is already taken.</source>
        <translation>Это имя уже занято.</translation>
    </message>
    <message>
        <source>The p99 cannot be below the median.</source>
        <translation>p99 не может быть меньше медианы.</translation>
    </message>
    <message>
        <source>The p99 can be 10,000 times the median at most.</source>
        <translation>p99 может превышать медиану не более чем в 10 000 раз.</translation>
    </message>
    <message>
        <source>Enter a time after that of the step before.</source>
        <translation>Введите время позже, чем у предыдущей ступени.</translation>
    </message>
    <message>
        <source>Choose a trace that has requests.</source>
        <translation>Выберите запись трафика, в которой есть запросы.</translation>
    </message>
    <message>
        <source>No route serves the model “{0}”.</source>
        <translation>Для модели «{0}» нет маршрута.</translation>
    </message>
    <message>
        <source>Give a rate or a trace, not both.</source>
        <translation>Задайте что-то одно: частоту или запись трафика.</translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation>Нет провайдера с именем «{0}».</translation>
    </message>
    <message>
        <source>A fault must end after it starts.</source>
        <translation>Сбой должен заканчиваться позже, чем начинается.</translation>
    </message>
    <message>
        <source>Refused and stalled connections hit every call. For a share, use a reset or a hang.</source>
        <translation>Отвергнутые и подвешенные соединения затрагивают все вызовы. Чтобы задать долю, выберите сброс (reset) или зависание (hang).</translation>
    </message>
    <message>
        <source>“{0}” limits tokens a minute, so say how many a request has.</source>
        <translation>У «{0}» есть лимит токенов в минуту, поэтому укажите число токенов в запросе.</translation>
    </message>
    <message>
        <source>Enter a time after that of the change before.</source>
        <translation>Введите время позже, чем у предыдущей смены политики.</translation>
    </message>
    <message>
        <source>Set a field, or restore the rehearsed policy.</source>
        <translation>Задайте поле или верните проверяемую политику.</translation>
    </message>
    <message>
        <source>No request arrives before the scenario ends.</source>
        <translation>До конца сценария не поступает ни одного запроса.</translation>
    </message>
    <message>
        <source>The trace spans more than a year. Check its time unit, or give a duration.</source>
        <translation>Запись трафика охватывает больше года. Проверьте единицу времени или задайте длительность.</translation>
    </message>
    <message>
        <source>Give a duration. Only traces bring their own.</source>
        <translation>Задайте длительность. Своя есть только у записей трафика.</translation>
    </message>
    <message>
        <source>Add some traffic.</source>
        <translation>Добавьте трафик.</translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds up to %Ln rows itself. Put more in a file.</source>
        <translation>
            <numerusform>В самом сценарии может быть не более %Ln строки. Если их больше, вынесите их в файл.</numerusform>
            <numerusform>В самом сценарии может быть не более %Ln строк. Если их больше, вынесите их в файл.</numerusform>
            <numerusform>В самом сценарии может быть не более %Ln строк. Если их больше, вынесите их в файл.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>У маршрута должно быть от 1 до %Ln цели.</numerusform>
            <numerusform>У маршрута должно быть от 1 до %Ln целей.</numerusform>
            <numerusform>У маршрута должно быть от 1 до %Ln целей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A run can have %Ln requests at most, and this one has {0}.</source>
        <translation>
            <numerusform>В прогоне может быть не более %Ln запроса, а в этом их {0}.</numerusform>
            <numerusform>В прогоне может быть не более %Ln запросов, а в этом их {0}.</numerusform>
            <numerusform>В прогоне может быть не более %Ln запросов, а в этом их {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln routes at most.</source>
        <translation>
            <numerusform>В сценарии может быть не более %Ln маршрута.</numerusform>
            <numerusform>В сценарии может быть не более %Ln маршрутов.</numerusform>
            <numerusform>В сценарии может быть не более %Ln маршрутов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln providers at most.</source>
        <translation>
            <numerusform>В сценарии может быть не более %Ln провайдера.</numerusform>
            <numerusform>В сценарии может быть не более %Ln провайдеров.</numerusform>
            <numerusform>В сценарии может быть не более %Ln провайдеров.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trace has no time to the first token. Set first_token_column to “{0}” if the calls did not stream.</source>
        <translation>В записи нет времени до первого токена. Укажите «{0}» в first_token_column, если вызовы не были потоковыми.</translation>
    </message>
    <message>
        <source>No row has recorded times and a “{0}” that means success. To take every row, set status_column to none.</source>
        <translation>Нет строки с записанным временем и успехом в «{0}». Чтобы взять все строки, задайте для status_column значение none.</translation>
    </message>
    <message>
        <source>The trace has no recorded times. Set first_token_column and latency_column.</source>
        <translation>В записи нет времени ответов. Задайте first_token_column и latency_column.</translation>
    </message>
    <message>
        <source>The trace has more than {0} requests a second. Check its rate_unit.</source>
        <translation>В записи больше {0} запросов в секунду. Проверьте её rate_unit.</translation>
    </message>
    <message numerus="yes">
        <source>“{0}” needs {1}, which the trace lacks for %Ln request(s). Give a number for those, or set the trace&apos;s {1}_column.</source>
        <translation>
            <numerusform>Для «{0}» нужно значение {1}, а в записи его нет у %Ln запроса. Укажите число или задайте {1}_column записи.</numerusform>
            <numerusform>Для «{0}» нужно значение {1}, а в записи его нет у %Ln запросов. Укажите число или задайте {1}_column записи.</numerusform>
            <numerusform>Для «{0}» нужно значение {1}, а в записи его нет у %Ln запросов. Укажите число или задайте {1}_column записи.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter a share from 0 to 1, which is 100%.</source>
        <translation>Введите долю от 0 до 1, то есть 100%.</translation>
    </message>
    <message>
        <source>Expected mean, median or a percentile, such as p50 or p99.9.</source>
        <translation>Ожидается mean, median или перцентиль, например p50 или p99.9.</translation>
    </message>
    <message>
        <source>goes silent in mid-stream</source>
        <translation>замолкает посреди потока</translation>
    </message>
    <message>
        <source>gateway {0} restarts</source>
        <translation>шлюз {0} перезапускается</translation>
    </message>
    <message>
        <source>gateway {0} is lost</source>
        <translation>шлюз {0} пропадает</translation>
    </message>
    <message>
        <source>A fault needs a status, a slowdown or an effect: hang, refuse, stall, reset, cut or silence.</source>
        <translation>Для сбоя нужен status, slowdown или effect: hang, refuse, stall, reset, cut или silence.</translation>
    </message>
    <message>
        <source>Only agents have a think time.</source>
        <translation>Время раздумья бывает только у агентов.</translation>
    </message>
    <message numerus="yes">
        <source>Give from 2 to %Ln percentiles, such as p50: 400ms, p99: 3s.</source>
        <translation>
            <numerusform>Укажите от 2 до %Ln перцентиля, например p50: 400ms, p99: 3s.</numerusform>
            <numerusform>Укажите от 2 до %Ln перцентилей, например p50: 400ms, p99: 3s.</numerusform>
            <numerusform>Укажите от 2 до %Ln перцентилей, например p50: 400ms, p99: 3s.</numerusform>
        </translation>
    </message>
    <message>
        <source>A percentile lies above p0 and below p100, and its time is a day at most.</source>
        <translation>Перцентиль должен быть выше p0 и ниже p100, а его время — не больше суток.</translation>
    </message>
    <message>
        <source>Give each percentile once, with a time no shorter than that of the one below.</source>
        <translation>Укажите каждый перцентиль один раз, со временем не меньше, чем у предыдущего.</translation>
    </message>
    <message>
        <source>Give a rate, bursts, agents or a trace.</source>
        <translation>Укажите частоту, пачки, агентов или запись трафика.</translation>
    </message>
    <message numerus="yes">
        <source>With the scale, there can be %Ln agents at most.</source>
        <translation>
            <numerusform>С учётом масштаба возможно не больше %Ln агента.</numerusform>
            <numerusform>С учётом масштаба возможно не больше %Ln агентов.</numerusform>
            <numerusform>С учётом масштаба возможно не больше %Ln агентов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gateway cannot be back before it is lost.</source>
        <translation>Шлюз не может вернуться раньше, чем пропал.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>the disk is full, or a quota is used up</source>
        <translation>диск заполнен или исчерпана квота</translation>
    </message>
    <message>
        <source>{0} is damaged or is not Spillway&apos;s. It was left as it is: restore it from a backup, or move it away to start afresh.</source>
        <translation>Файл {0} повреждён или создан не в Spillway. Он оставлен как есть: восстановите его из резервной копии или уберите, чтобы начать заново.</translation>
    </message>
    <message>
        <source>Cannot open {0}: {1}.</source>
        <translation>Не удалось открыть {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} was written by a newer Spillway (format {1}; this one reads {2}). It was left as it is: update Spillway, or use another data folder.</source>
        <translation>Файл {0} записан более новым Spillway (формат {1}, а этот читает {2}). Он оставлен как есть: обновите Spillway или выберите другую папку данных.</translation>
    </message>
    <message>
        <source>Cannot use {0}: {1}.</source>
        <translation>Не удалось использовать {0}: {1}.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>Не удалось записать {0}: {1}.</translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}.</source>
        <translation>Не удалось создать папку {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} may hold edits, which would be lost.</source>
        <translation>В {0} могут быть правки, которые будут потеряны.</translation>
    </message>
    <message>
        <source>{0} has its own policy, whose values would change. The rest of the file stays.</source>
        <translation>В {0} есть своя политика, и её значения изменятся. Остальное в файле сохранится.</translation>
    </message>
    <message>
        <source>{0} is a file of another kind, and all of it would be lost.</source>
        <translation>{0} — файл другого рода, и он будет полностью потерян.</translation>
    </message>
    <message>
        <source>“{0}” is not the name of a file.</source>
        <translation>«{0}» не является именем файла.</translation>
    </message>
    <message>
        <source>{0}: There is no such folder.</source>
        <translation>{0}: такой папки нет.</translation>
    </message>
    <message>
        <source>{0}: The file or its folder is read-only.</source>
        <translation>{0}: файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>{0} changed in the meantime, so it was left as it is.</source>
        <translation>Файл {0} за это время изменился, поэтому оставлен как есть.</translation>
    </message>
    <message>
        <source>The policy in {0} cannot be changed safely, so it was left as it is.</source>
        <translation>Политику в {0} нельзя безопасно изменить, поэтому файл оставлен как есть.</translation>
    </message>
    <message>
        <source>{0}: Only a policy or a chain can be written as TOML. Choose another ending.</source>
        <translation>{0}: в TOML можно записать только политику или цепочку. Выберите другое расширение.</translation>
    </message>
    <message>
        <source>{0} has format {1}, which this Spillway cannot convert. It was left as it is.</source>
        <translation>У {0} формат {1}, который эта версия Spillway не может преобразовать. Файл оставлен без изменений.</translation>
    </message>
    <message>
        <source>Unsaved edits last only until you quit.</source>
        <translation>Несохранённые правки останутся только до выхода из программы.</translation>
    </message>
    <message>
        <source>{0} is damaged or from a newer Spillway, and was left as it is. Move it away to start afresh.</source>
        <translation>Файл {0} повреждён или создан более новой версией Spillway и оставлен без изменений. Переместите его, чтобы начать заново.</translation>
    </message>
</context>
<context>
    <name>TestGateway</name>
    <message>
        <source>“{0}” is not a status from 200 to 599, hang, reset or cut.</source>
        <translation>«{0}» не подходит. Допустимы статусы от 200 до 599, hang, reset и cut.</translation>
    </message>
    <message>
        <source>The key in the file is not sent. Name its variable with api_key_env.</source>
        <translation>Ключ из файла не отправляется. Укажите его переменную в api_key_env.</translation>
    </message>
    <message>
        <source>Its key&apos;s environment variable is not set, so no key is sent.</source>
        <translation>Переменная окружения с его ключом не задана, поэтому ключ не отправляется.</translation>
    </message>
    <message>
        <source>The key&apos;s environment variable was not set when Spillway started. Give its name, such as OPENAI_API_KEY, never the key itself.</source>
        <translation>При запуске Spillway переменная окружения с ключом не была задана. Укажите её имя, например OPENAI_API_KEY, но не сам ключ.</translation>
    </message>
    <message>
        <source>The burst was stopped, because it could now reach a real provider.</source>
        <translation>Отправка пачки остановлена: теперь она могла бы дойти до реального провайдера.</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>Шлюз не запущен.</translation>
    </message>
    <message numerus="yes">
        <source>Enter from 1 to %Ln answers, such as 503, 503, 200.</source>
        <translation>
            <numerusform>Введите от 1 до %Ln ответа, например 503, 503, 200.</numerusform>
            <numerusform>Введите от 1 до %Ln ответов, например 503, 503, 200.</numerusform>
            <numerusform>Введите от 1 до %Ln ответов, например 503, 503, 200.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A burst that can reach a real provider needs your consent, and has %Ln requests at most.</source>
        <translation>
            <numerusform>Для пачки, которая может дойти до реального провайдера, нужно ваше согласие, и в ней может быть не более %Ln запроса.</numerusform>
            <numerusform>Для пачки, которая может дойти до реального провайдера, нужно ваше согласие, и в ней может быть не более %Ln запросов.</numerusform>
            <numerusform>Для пачки, которая может дойти до реального провайдера, нужно ваше согласие, и в ней может быть не более %Ln запросов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>retried: this status is retryable</source>
        <translation>повтор: статус допускает повтор</translation>
    </message>
    <message>
        <source>retried: there was no response</source>
        <translation>повтор: ответа не было</translation>
    </message>
    <message>
        <source>not retried: this status is not retryable</source>
        <translation>без повтора: статус не допускает повтора</translation>
    </message>
    <message>
        <source>not retried: retries are off</source>
        <translation>без повтора: повторы выключены</translation>
    </message>
    <message>
        <source>not retried: all retries are used up</source>
        <translation>без повтора: повторы исчерпаны</translation>
    </message>
    <message>
        <source>not retried: every target has been tried</source>
        <translation>без повтора: все цели уже опробованы</translation>
    </message>
    <message>
        <source>not retried: {0} without Idempotency-Key</source>
        <translation>без повтора: {0} без Idempotency-Key</translation>
    </message>
    <message>
        <source>not retried: the body is larger than max_body_size</source>
        <translation>без повтора: тело больше max_body_size</translation>
    </message>
    <message>
        <source>not retried: the body&apos;s length is unknown</source>
        <translation>без повтора: длина тела неизвестна</translation>
    </message>
    <message>
        <source>not retried: WebSocket upgrade</source>
        <translation>без повтора: переход на WebSocket</translation>
    </message>
    <message>
        <source>not retried: the keyed request may already have run</source>
        <translation>без повтора: запрос с ключом мог уже выполниться</translation>
    </message>
    <message>
        <source>the caller left</source>
        <translation>клиент ушёл</translation>
    </message>
    <message>
        <source>stopped: the timeout expired</source>
        <translation>остановлен: истёк таймаут</translation>
    </message>
    <message>
        <source>exponential backoff with jitter</source>
        <translation>экспоненциальная пауза с джиттером</translation>
    </message>
    <message>
        <source>as long as Retry-After asked</source>
        <translation>столько, сколько просил Retry-After</translation>
    </message>
    <message>
        <source>the longest wait allowed, shorter than Retry-After asked</source>
        <translation>максимальная пауза — короче, чем просил Retry-After</translation>
    </message>
    <message>
        <source>every worker was busy</source>
        <translation>все воркеры были заняты</translation>
    </message>
    <message>
        <source>shed, never retried: the queue was full</source>
        <translation>отклонён без повтора: очередь была полна</translation>
    </message>
    <message>
        <source>shed, never retried: no place came free in time</source>
        <translation>отклонён без повтора: место не освободилось вовремя</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick had been tried</source>
        <translation>выбранная стратегией цель уже опробована</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was cooling down</source>
        <translation>выбранная стратегией цель была в карантине</translation>
    </message>
    <message>
        <source>the breaker of the strategy&apos;s pick was open</source>
        <translation>у выбранной стратегией цели был разомкнут предохранитель</translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was failing its health checks</source>
        <translation>выбранная стратегией цель не проходила проверки состояния</translation>
    </message>
    <message>
        <source>no target was healthy, so one was tried anyway</source>
        <translation>исправных целей не было, поэтому вызвана неисправная</translation>
    </message>
    <message>
        <source>cut off by the upstream; a started response is never retried</source>
        <translation>оборван апстримом; начатый ответ не повторяется</translation>
    </message>
    <message>
        <source>refused: the circuit breaker is open</source>
        <translation>отказ: предохранитель разомкнут</translation>
    </message>
    <message>
        <source>replayed the stored response for this key</source>
        <translation>выдан сохранённый ответ для этого ключа</translation>
    </message>
    <message>
        <source>refused: a request with this key is still running</source>
        <translation>отказ: запрос с этим ключом ещё выполняется</translation>
    </message>
    <message>
        <source>refused: this key was used for a different request</source>
        <translation>отказ: этот ключ использован для другого запроса</translation>
    </message>
    <message>
        <source>could not connect</source>
        <translation>не удалось соединиться</translation>
    </message>
    <message>
        <source>connect timeout</source>
        <translation>таймаут соединения</translation>
    </message>
    <message>
        <source>connection closed</source>
        <translation>соединение закрыто</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>таймаут</translation>
    </message>
</context>
<context>
    <name>Trace column</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Интенсивность</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Входные токены</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Выходные токены</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Первый токен</translation>
    </message>
    <message>
        <source>Sample weight</source>
        <translation>Вес выборки</translation>
    </message>
    <message>
        <source>Cache hit</source>
        <translation>Попадание в кеш</translation>
    </message>
</context>
<context>
    <name>Trace file</name>
    <message>
        <source>“{0}” is not a sample weight.</source>
        <translation>«{0}» — недопустимый вес выборки.</translation>
    </message>
    <message>
        <source>The trace has no requests.</source>
        <translation>В записи трафика нет запросов.</translation>
    </message>
    <message>
        <source>The trace has no requests for “{0}”.</source>
        <translation>В записи трафика нет запросов к «{0}».</translation>
    </message>
    <message>
        <source>The times change between dates and numbers at “{0}”.</source>
        <translation>На значении «{0}» формат времени меняется: даты смешаны с числами.</translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a number from 0 up.</source>
        <translation>В столбце {1} нужно число не меньше 0, а указано «{0}».</translation>
    </message>
    <message>
        <source>A quote opens here and never closes.</source>
        <translation>Здесь открывается кавычка, которая нигде не закрыта.</translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation>Строка {0}: {1}</translation>
    </message>
    <message>
        <source>Expected an object with a time.</source>
        <translation>Ожидается объект с полем времени.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}</source>
        <translation>Некорректный JSON: {0}</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Unpack it, or save it as CSV in UTF-8.</source>
        <translation>Это не текст в UTF-8. Распакуйте файл или сохраните его как CSV в UTF-8.</translation>
    </message>
    <message numerus="yes">
        <source>A trace can have %Ln requests at most.</source>
        <translation>
            <numerusform>В записи трафика может быть не более %Ln запроса.</numerusform>
            <numerusform>В записи трафика может быть не более %Ln запросов.</numerusform>
            <numerusform>В записи трафика может быть не более %Ln запросов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cells, but the header has {0}.</source>
        <translation>
            <numerusform>В этой строке %Ln ячейка, а в заголовке — {0}.</numerusform>
            <numerusform>В этой строке %Ln ячейки, а в заголовке — {0}.</numerusform>
            <numerusform>В этой строке %Ln ячеек, а в заголовке — {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A table of rates needs rows for two times at least.</source>
        <translation>В таблице интенсивности нужны строки хотя бы для двух моментов времени.</translation>
    </message>
    <message>
        <source>“{0}” could count requests a second, a minute or an hour, in each row, or as a running total. Set rate_unit to s, min, h, row or total.</source>
        <translation>«{0}» может означать запросы в секунду, минуту или час, в каждой строке или нарастающим итогом. Задайте для rate_unit значение s, min, h, row или total.</translation>
    </message>
    <message>
        <source>This is not a line of an access log.</source>
        <translation>Это не строка журнала доступа.</translation>
    </message>
    <message>
        <source>The column {0} does not say its unit. Set latency_unit to s or ms.</source>
        <translation>У столбца {0} не указана единица. Задайте для latency_unit значение s или ms.</translation>
    </message>
    <message>
        <source>The mark in “{0}” could group thousands or start decimals. Save the numbers without grouping, and with commas between cells.</source>
        <translation>Знак в «{0}» может разделять тысячи или начинать дробную часть. Сохраните числа без разделения разрядов и с запятыми между ячейками.</translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a time. Write a plain number, or a date and a time such as 2026-11-16 18:17:03.98.</source>
        <translation>«{0}» в столбце {1} — не время. Запишите просто число или дату и время, например 2026-11-16 18:17:03.98.</translation>
    </message>
    <message>
        <source>The times in “{0}” span {1} or {2}, depending on their unit. Set time_unit to {3} or {4}.</source>
        <translation>Время в «{0}» охватывает {1} или {2}, в зависимости от единицы. Задайте для time_unit значение {3} или {4}.</translation>
    </message>
    <message>
        <source>The times in “{0}” span more than 100 years. Check time_unit.</source>
        <translation>Время в «{0}» охватывает более 100 лет. Проверьте time_unit.</translation>
    </message>
    <message numerus="yes">
        <source>A trace can have %Ln columns at most.</source>
        <translation>
            <numerusform>В записи может быть не более %Ln столбца.</numerusform>
            <numerusform>В записи может быть не более %Ln столбцов.</numerusform>
            <numerusform>В записи может быть не более %Ln столбцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column named model, which only_model needs. Set model_column to one of {0}.</source>
        <translation>Нет столбца model, который нужен для only_model. Укажите в model_column один из столбцов: {0}.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message>
        <source>The columns {0} are equally likely. Set {1} to one of them.</source>
        <translation>Столбцы {0} одинаково вероятны. Укажите один из них в {1}.</translation>
    </message>
    <message>
        <source>No column is named “{0}”. There are {1}.</source>
        <translation>Нет столбца с именем «{0}». Есть {1}.</translation>
    </message>
    <message>
        <source>No column holds the time of arrival. Set time_column to one of {0}.</source>
        <translation>Не найден столбец со временем поступления. Укажите в time_column один из столбцов: {0}.</translation>
    </message>
    <message>
        <source>Each row could be a request, or a rate. Set rate_column to none, or to one of {0}.</source>
        <translation>Каждая строка может быть запросом или интенсивностью. Укажите в rate_column значение none или один из столбцов: {0}.</translation>
    </message>
    <message>
        <source>A unit cannot be zero.</source>
        <translation>Единица не может быть нулевой.</translation>
    </message>
    <message>
        <source>Choose one of: {0}.</source>
        <translation>Выберите одно из: {0}.</translation>
    </message>
    <message>
        <source>The day and the month of “{0}” could be swapped. Set date_order to day_first or month_first.</source>
        <translation>День и месяц в «{0}» можно поменять местами. Задайте для date_order значение day_first или month_first.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the times in “{0}” to six digits or fewer. Use the original file, or format that column as whole numbers.</source>
        <translation>Электронная таблица округлила время в столбце «{0}» до шести цифр или меньше. Возьмите исходный файл или задайте столбцу формат целых чисел.</translation>
    </message>
</context>
<context>
    <name>Trace reading</name>
    <message>
        <source>requests a second</source>
        <translation>запросов в секунду</translation>
    </message>
    <message>
        <source>requests a minute</source>
        <translation>запросов в минуту</translation>
    </message>
    <message>
        <source>requests an hour</source>
        <translation>запросов в час</translation>
    </message>
    <message>
        <source>requests in each row</source>
        <translation>запросов в каждой строке</translation>
    </message>
    <message>
        <source>a running total</source>
        <translation>нарастающий итог</translation>
    </message>
    <message>
        <source>dates, day first</source>
        <translation>даты, сначала день</translation>
    </message>
    <message>
        <source>dates, month first</source>
        <translation>даты, сначала месяц</translation>
    </message>
    <message>
        <source>clock time</source>
        <translation>время по часам</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in {0}: {1} a second on average, {2} at the peak.</source>
        <translation>
            <numerusform>%Ln запрос за {0}: в среднем {1} в секунду, на пике {2}.</numerusform>
            <numerusform>%Ln запроса за {0}: в среднем {1} в секунду, на пике {2}.</numerusform>
            <numerusform>%Ln запросов за {0}: в среднем {1} в секунду, на пике {2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>Журнал доступа</translation>
    </message>
    <message numerus="yes">
        <source>{0}, %Ln row(s).</source>
        <translation>
            <numerusform>{0}, %Ln строка.</numerusform>
            <numerusform>{0}, %Ln строки.</numerusform>
            <numerusform>{0}, %Ln строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}: “{1}”{2}.</source>
        <translation>{0}: «{1}»{2}.</translation>
    </message>
    <message>
        <source>No token counts.</source>
        <translation>Числа токенов нет.</translation>
    </message>
    <message>
        <source>Only rows of “{0}”.</source>
        <translation>Только строки «{0}».</translation>
    </message>
    <message>
        <source>Rows with the same time are spread over {0}.</source>
        <translation>Строки с одинаковым временем распределены на {0}.</translation>
    </message>
    <message>
        <source>Trace in the scenario</source>
        <translation>Запись в сценарии</translation>
    </message>
</context>
<context>
    <name>Tuner</name>
    <message>
        <source>From {0} to {1}, {2} serve {3} requests/s together; “{4}” gets {5}.</source>
        <translation>С {0} до {1} провайдеры {2} вместе обслуживают {3} запр./с, а на «{4}» приходит {5}.</translation>
    </message>
    <message>
        <source>From {0} to {1}, {2} serves {3} requests/s; “{4}” gets {5}.</source>
        <translation>С {0} до {1} провайдер {2} обслуживает {3} запр./с, а на «{4}» приходит {5}.</translation>
    </message>
    <message>
        <source>The providers are too slow even when healthy and with no queue. {0}</source>
        <translation>Провайдеры слишком медленны даже без сбоев и очереди. {0}</translation>
    </message>
    <message>
        <source>{0} of requests succeed too late.</source>
        <translation>Успешных, но слишком поздних запросов: {0}.</translation>
    </message>
    <message>
        <source>{0} of requests end as “{1}”.</source>
        <translation>Запросов с исходом «{1}»: {0}.</translation>
    </message>
    <message>
        <source>From {0} to {1}: {2}.</source>
        <translation>С {0} до {1}: {2}.</translation>
    </message>
    <message>
        <source>The limit is the calls that a gateway sends a provider at a time: {0}.</source>
        <translation>Узкое место — число одновременных вызовов от шлюза к провайдеру: {0}.</translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation>Выберите хотя бы один сценарий.</translation>
    </message>
    <message>
        <source>The scenario “{0}” has no objective to tune for.</source>
        <translation>В сценарии «{0}» нет SLO, под который можно подбирать политику.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Some fields are locked. Unlocking them may help.</source>
        <translation>Некоторые поля закреплены. Возможно, стоит их открепить.</translation>
    </message>
    <message>
        <source>From {0} to {1}, “{4}” and the other routes to {2} get {5} requests/s together, and only {3} can be served.</source>
        <translation>С {0} до {1} «{4}» и другие маршруты к {2} вместе получают {5} запр./с, а обслужить можно только {3}.</translation>
    </message>
    <message>
        <source>This header timeout gives up on slow calls and makes them again, for {0} of requests. Providers may bill both calls, and a model that is slower than those in the scenarios would be cut off.</source>
        <translation>С таким таймаутом заголовков медленные вызовы прерываются и выполняются заново — у {0} запросов. Провайдеры могут взять плату за оба вызова, а вызовы модели, более медленной, чем в сценариях, будут обрываться.</translation>
    </message>
    <message>
        <source>The callers of “{0}” give up after {1}, which is their SDK&apos;s timeout, and even a healthy provider often takes longer to begin its answer. Raise the callers&apos; timeout.</source>
        <translation>Клиенты «{0}» прекращают ждать через {1}: это таймаут их SDK, а даже исправный провайдер часто начинает отвечать позже. Увеличьте таймаут клиентов.</translation>
    </message>
    <message>
        <source>With the nearest policy: {0}</source>
        <translation>С ближайшей политикой: {0}</translation>
    </message>
    <message>
        <source>Release {0} sends each provider one call at a time while the queue is on, so this proposal has it off. The risk: nothing then limits the calls that reach a provider or the requests that a gateway holds, and nothing is shed in an overload.</source>
        <translation>При включённой очереди релиз {0} отправляет каждому провайдеру вызовы по одному, поэтому в предложении она выключена. Риск: ничто не ограничивает ни вызовы провайдера, ни число запросов в шлюзе, и при перегрузке ничего не отклоняется.</translation>
    </message>
    <message>
        <source>The chain already meets the objective.</source>
        <translation>Цепочка уже выполняет SLO.</translation>
    </message>
    <message>
        <source>The proposal meets the objective.</source>
        <translation>Предложение выполняет SLO.</translation>
    </message>
    <message>
        <source>No chain can be shown to meet the objective on a twin that does not match.</source>
        <translation>На несовпадающем двойнике нельзя подтвердить выполнение SLO ни для одной цепочки.</translation>
    </message>
    <message>
        <source>No safe change to the chain was found that meets the objective. Nothing changes.</source>
        <translation>Не найдено безопасного изменения цепочки, которое выполняет SLO. Ничего не меняется.</translation>
    </message>
    <message>
        <source>No safe change to the chain was found that meets the objective. This is the nearest.</source>
        <translation>Не найдено безопасного изменения цепочки, которое выполняет SLO. Это — ближайшее.</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} из {1}</translation>
    </message>
    <message>
        <source>The policy already meets the objective.</source>
        <translation>Политика уже выполняет SLO.</translation>
    </message>
    <message>
        <source>No policy can be shown to meet the objective on a twin that does not match.</source>
        <translation>На несовпадающем двойнике нельзя подтвердить выполнение SLO ни для одной политики.</translation>
    </message>
    <message>
        <source>No policy was found that meets the objective and harms no route. Nothing changes.</source>
        <translation>Не найдено политики, которая выполняет SLO и не вредит ни одному маршруту. Ничего не меняется.</translation>
    </message>
    <message>
        <source>No policy was found that meets the objective and harms no route. This is the nearest.</source>
        <translation>Не найдено политики, которая выполняет SLO и не вредит ни одному маршруту. Эта — ближайшая.</translation>
    </message>
    <message>
        <source>Without it, the other changes could make a request run twice.</source>
        <translation>Без этого из-за других изменений запрос мог бы выполниться дважды.</translation>
    </message>
    <message>
        <source>Without it, the objective is missed. {0}</source>
        <translation>Без этого SLO нарушен. {0}</translation>
    </message>
    <message>
        <source>Without it, the objective is missed when rates or call times are a quarter off.</source>
        <translation>Без этого SLO нарушен, если частота или время вызовов отклоняются на четверть.</translation>
    </message>
    <message numerus="yes">
        <source>Without it, %Ln more drills fail.</source>
        <translation>
            <numerusform>Без этого не пройдено ещё %Ln учение.</numerusform>
            <numerusform>Без этого не пройдено ещё %Ln учения.</numerusform>
            <numerusform>Без этого не пройдено ещё %Ln учений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, {0} of requests succeed and the p99 is {1}.</source>
        <translation>Без этого успешны {0} запросов, а p99 составляет {1}.</translation>
    </message>
    <message>
        <source>The chain meets the objective, but not with room to spare.</source>
        <translation>Цепочка выполняет SLO, но без запаса.</translation>
    </message>
    <message>
        <source>The saved policy meets the objective, but not with room to spare.</source>
        <translation>Сохранённая политика выполняет SLO, но без запаса.</translation>
    </message>
    <message>
        <source>The chain does not meet the objective. {0}</source>
        <translation>Цепочка не выполняет SLO. {0}</translation>
    </message>
    <message>
        <source>The saved policy does not meet the objective. {0}</source>
        <translation>Сохранённая политика не выполняет SLO. {0}</translation>
    </message>
    <message>
        <source>It holds when rates and call times are a quarter off.</source>
        <translation>Результат сохраняется, если частота и время вызовов отклоняются на четверть.</translation>
    </message>
    <message>
        <source>It does not hold when rates and call times are a quarter off, and no harmless change was found with which it does.</source>
        <translation>Результат не сохраняется, если частота и время вызовов отклоняются на четверть, и безвредного изменения, которое бы это исправило, не найдено.</translation>
    </message>
    <message>
        <source>It still meets the objective with {0} the traffic.</source>
        <translation>SLO выполняется и при трафике {0}.</translation>
    </message>
    <message>
        <source>It has no room for more traffic.</source>
        <translation>Запаса по трафику нет.</translation>
    </message>
    <message>
        <source>No chain that was tried passes these drills: {0}.</source>
        <translation>Ни одна из проверенных цепочек не проходит эти учения: {0}.</translation>
    </message>
    <message>
        <source>No policy that was tried passes these drills: {0}.</source>
        <translation>Ни одна из проверенных политик не проходит эти учения: {0}.</translation>
    </message>
    <message>
        <source>Requests that may have run twice: {0} before, {1} after.</source>
        <translation>Запросы, которые могли выполниться дважды: до — {0}, после — {1}.</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Failed or late</source>
        <translation>Сбои и опоздания</translation>
    </message>
    <message>
        <source>Calls a request</source>
        <translation>Вызовов на запрос</translation>
    </message>
    <message>
        <source>without “{0}”</source>
        <translation>без «{0}»</translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation>С очередью</translation>
    </message>
    <message>
        <source>After an upgrade</source>
        <translation>После обновления</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Компромисс</translation>
    </message>
    <message>
        <source>Workers cannot cap the streams of “{0}”, because a worker is free again once an answer begins. A route&apos;s concurrency cap can.</source>
        <translation>Воркеры не ограничивают потоки «{0}», потому что воркер освобождается с началом ответа. Это может лимит одновременных запросов маршрута.</translation>
    </message>
    <message>
        <source>Workers cannot cap the streams of “{0}”, because a worker is free again once an answer begins. A route&apos;s concurrency cap can, in a newer release.</source>
        <translation>Воркеры не ограничивают потоки «{0}», потому что воркер освобождается с началом ответа. Это может лимит одновременных запросов маршрута в более новом релизе.</translation>
    </message>
    <message>
        <source>“{0}” cannot be locked. The tuner changes only these: {1}.</source>
        <translation>«{0}» нельзя закрепить. Подбор меняет только это: {1}.</translation>
    </message>
    <message>
        <source>“{0}” repeats a POST or PATCH that got no answer, so no timeout after it was shortened. Send such requests with a key, and list an idempotency after it.</source>
        <translation>«{0}» повторяет POST или PATCH, оставшийся без ответа, поэтому таймауты после него не сокращены. Отправляйте такие запросы с ключом и поставьте после него idempotency.</translation>
    </message>
    <message>
        <source>“{0}” stays off, since requests could otherwise run twice.</source>
        <translation>«{0}» остаётся выключенным, иначе запросы могли бы выполняться дважды.</translation>
    </message>
    <message>
        <source>“{0}” also serves the router “{1}”, which no scenario takes, so its timeout was not shortened.</source>
        <translation>«{0}» обслуживает и роутер «{1}», которого нет ни в одном сценарии, поэтому таймаут не сокращён.</translation>
    </message>
    <message>
        <source>The change to “{0}” also reaches the router “{1}”, which no scenario takes.</source>
        <translation>Изменение «{0}» затрагивает и роутер «{1}», которого нет ни в одном сценарии.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>Order ({0})</source>
        <translation>Порядок ({0})</translation>
    </message>
    <message>
        <source>A request passes these from left to right.</source>
        <translation>Запрос проходит их слева направо.</translation>
    </message>
    <message>
        <source>With the nearest chain: {0}</source>
        <translation>С ближайшей цепочкой: {0}</translation>
    </message>
    <message>
        <source>A slow POST or PATCH with an Idempotency-Key would now be given up and sent again. No scenario sends one. If your callers do, list an idempotency after the retry.</source>
        <translation>Медленный POST или PATCH с Idempotency-Key теперь будет прерван и отправлен снова. В сценариях таких запросов нет. Если ваши клиенты их отправляют, поставьте idempotency после retry.</translation>
    </message>
    <message>
        <source>The scenario&apos;s own policy changes set these, whatever the policy says: {0}.</source>
        <translation>Эти значения задают смены политики в самом сценарии, независимо от политики: {0}.</translation>
    </message>
</context>
<context>
    <name>Twin</name>
    <message>
        <source>{0} of requests succeeded, and {1} do in the twin.</source>
        <translation>Успешны были {0} запросов, а в двойнике — {1}.</translation>
    </message>
    <message>
        <source>The p95 latency was about {0}, and is {1} in the twin.</source>
        <translation>Задержка p95 была около {0}, а в двойнике — {1}.</translation>
    </message>
    <message>
        <source>All routes</source>
        <translation>Все маршруты</translation>
    </message>
    <message>
        <source>Route “{0}”</source>
        <translation>Маршрут «{0}»</translation>
    </message>
    <message>
        <source>{0}: success {1} measured and {2} simulated; p95 {3} and {4}</source>
        <translation>{0}: успех {1} по измерениям и {2} в симуляции; p95 {3} и {4}</translation>
    </message>
    <message>
        <source>{0}, from {1} to {2} into the range: {3}</source>
        <translation>{0}, с {1} до {2} от начала периода: {3}</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics have been read twice yet. Wait a moment, or check the gateways&apos; addresses.</source>
        <translation>Метрики ни одного шлюза ещё не прочитаны дважды. Подождите немного или проверьте адреса шлюзов.</translation>
    </message>
    <message>
        <source>No request for a route has ended in that time. Send some traffic, or watch for longer.</source>
        <translation>За это время не завершился ни один запрос к маршруту. Подайте трафик или наблюдайте дольше.</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>«{0}»</translation>
    </message>
    <message>
        <source>{0} requests a second, over {1} of the request log.</source>
        <translation>Запросов в секунду: {0}, по журналу запросов за {1}.</translation>
    </message>
    <message>
        <source>{0} requests a second, over {1} of the gateways&apos; metrics.</source>
        <translation>Запросов в секунду: {0}, по метрикам шлюзов за {1}.</translation>
    </message>
    <message>
        <source>That is the latest part of the {0} that has traffic, no gap and the same gateways, and can be fitted in time.</source>
        <translation>Это последняя часть периода в {0}, где есть трафик, нет пропусков, шлюзы те же, а подбор не займёт много времени.</translation>
    </message>
    <message>
        <source>Things changed within the range. They go on as they were in its last {0}.</source>
        <translation>За период условия менялись. Дальше всё идёт так, как в последние {0}.</translation>
    </message>
    <message>
        <source>Requests come in the bursts that were seen.</source>
        <translation>Запросы приходят теми же пачками, что наблюдались.</translation>
    </message>
    <message>
        <source>Requests come at random, at a steady rate.</source>
        <translation>Запросы приходят случайно, с постоянной частотой.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of {0} gateways were read. The others get the same traffic on top.</source>
        <translation>
            <numerusform>Прочитан только %Ln из {0} шлюзов. Остальным добавлен такой же трафик.</numerusform>
            <numerusform>Прочитаны только %Ln из {0} шлюзов. Остальным добавлен такой же трафик.</numerusform>
            <numerusform>Прочитаны только %Ln из {0} шлюзов. Остальным добавлен такой же трафик.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} takes {1} to the first token and {2} more to the last, on average and without queue wait. {3} of its requests stream.</source>
        <translation>{0}: {1} до первого токена и ещё {2} до последнего, в среднем и без ожидания в очереди. Потоковых запросов: {3}.</translation>
    </message>
    <message>
        <source>{0} takes {1} to answer, on average and without queue wait.</source>
        <translation>{0} отвечает за {1}, в среднем и без ожидания в очереди.</translation>
    </message>
    <message>
        <source>Callers of {0} give up after {1}.</source>
        <translation>Клиенты {0} уходят через {1}.</translation>
    </message>
    <message>
        <source>The times of {0} are a guess, as none of their requests succeeded.</source>
        <translation>Времена для {0} взяты наугад: ни один их запрос не был успешным.</translation>
    </message>
    <message>
        <source>Callers of {0} wait {1}, as none was seen to give up.</source>
        <translation>Клиенты {0} ждут {1}: никто из них не уходил.</translation>
    </message>
    <message>
        <source>The config does not show {0}. The targets are those that the metrics suggest, taken in turn.</source>
        <translation>В конфигурации не видно {0}. Цели взяты из метрик и вызываются по очереди.</translation>
    </message>
    <message>
        <source>The metrics do not say which route lost requests, so that is a guess.</source>
        <translation>Метрики не говорят, какой маршрут терял запросы, поэтому это предположение.</translation>
    </message>
    <message>
        <source>{0} refuses calls beyond about {1} at once.</source>
        <translation>{0} отвергает вызовы сверх примерно {1} одновременных.</translation>
    </message>
    <message>
        <source>{0} refuses calls beyond about {1} a minute.</source>
        <translation>{0} отвергает вызовы сверх примерно {1} в минуту.</translation>
    </message>
    <message>
        <source>{0} slows down beyond about {1} calls at once.</source>
        <translation>{0} замедляется, когда одновременных вызовов больше примерно {1}.</translation>
    </message>
    <message>
        <source>{0} fails {1} of its calls.</source>
        <translation>У {0} ошибкой кончаются {1} вызовов.</translation>
    </message>
    <message>
        <source>{0} takes {1} times as long as before.</source>
        <translation>{0} стал медленнее, множитель: {1}.</translation>
    </message>
    <message>
        <source>From {0}: {1}</source>
        <translation>С {0}: {1}</translation>
    </message>
    <message>
        <source>The failures of {0} fit a limit about as well as a steady share. The likelier was taken; with more traffic the two would differ.</source>
        <translation>Ошибки {0} примерно одинаково объясняются лимитом и постоянной долей. Выбрано более вероятное; при большем трафике они разойдутся.</translation>
    </message>
    <message>
        <source>Providers have no limit that left no trace in this time.</source>
        <translation>У провайдеров нет лимитов, не оставивших следа за это время.</translation>
    </message>
    <message>
        <source>Measured: {0}</source>
        <translation>Измерено: {0}</translation>
    </message>
    <message>
        <source>Assumed: {0}</source>
        <translation>Принято: {0}</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln routes, weights by the calls seen stand in for a strategy or standby target that the simulator lacks.</source>
        <translation>
            <numerusform>В %Ln маршруте веса по наблюдавшимся вызовам заменяют стратегию или резервную цель, которых нет в симуляторе.</numerusform>
            <numerusform>В %Ln маршрутах веса по наблюдавшимся вызовам заменяют стратегию или резервную цель, которых нет в симуляторе.</numerusform>
            <numerusform>В %Ln маршрутах веса по наблюдавшимся вызовам заменяют стратегию или резервную цель, которых нет в симуляторе.</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin of {0}</source>
        <translation>Двойник {0}</translation>
    </message>
    <message>
        <source>Release: {0}. {1}</source>
        <translation>Релиз: {0}. {1}</translation>
    </message>
    <message>
        <source>The objective is 99% success, as the deployment has none of its own.</source>
        <translation>SLO — 99% успеха, так как своего у среды нет.</translation>
    </message>
    <message>
        <source>This deployment does not fit a scenario. {0}: {1}</source>
        <translation>Эта среда не укладывается в сценарий. {0}: {1}</translation>
    </message>
    <message>
        <source>Requests come at an even pace.</source>
        <translation>Запросы приходят равномерно.</translation>
    </message>
    <message>
        <source>{0} leaves {1} of its calls unanswered.</source>
        <translation>{0} оставляет без ответа {1} вызовов.</translation>
    </message>
    <message>
        <source>Callers of {0} do not retry, because a gateway sees a retry as a new request. Callers that do retry see more success than is forecast, unless their retries overload a provider.</source>
        <translation>Клиенты {0} не повторяют запросы, поскольку шлюз видит повтор как новый запрос. У клиентов с повторами успешность выше прогноза, если только повторы не перегрузят провайдера.</translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times, as you said.</source>
        <translation>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз, как вы указали.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раза, как вы указали.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз, как вы указали.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times: their arrivals follow failures.</source>
        <translation>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз: их запросы приходят вслед за ошибками.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раза: их запросы приходят вслед за ошибками.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз: их запросы приходят вслед за ошибками.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retries were given for “{0}”, which is no route of this deployment.</source>
        <translation>Повторы указаны для «{0}», но такого маршрута в этой среде нет.</translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times. That is a guess from how arrivals follow failures.</source>
        <translation>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз. Это догадка по тому, как запросы приходят вслед за ошибками.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раза. Это догадка по тому, как запросы приходят вслед за ошибками.</numerusform>
            <numerusform>Клиенты {0} повторяют запрос %Ln раз. Это догадка по тому, как запросы приходят вслед за ошибками.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>A duration cannot be negative.</source>
        <translation>Длительность не может быть отрицательной.</translation>
    </message>
    <message>
        <source>{0} needs a unit, such as {0}s or {0}ms.</source>
        <translation>Для {0} нужна единица, например {0}s или {0}ms.</translation>
    </message>
    <message>
        <source>“{0}” is not a duration. Write it like 100ms, 1.5s or 1m30s.</source>
        <translation>«{0}» — не длительность. Примеры: 100ms, 1.5s или 1m30s.</translation>
    </message>
    <message>
        <source>A duration can be ten years at most.</source>
        <translation>Длительность не может превышать десять лет.</translation>
    </message>
    <message>
        <source>“{0}” is not a size. Write it like 512, 64KB or 1MB.</source>
        <translation>«{0}» — не размер. Примеры: 512, 64KB или 1MB.</translation>
    </message>
    <message>
        <source>A size can be 1024 GB at most.</source>
        <translation>Размер не может превышать 1024 ГБ.</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}%</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} мс</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} с</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} мин</translation>
    </message>
    <message>
        <source>{0} h</source>
        <translation>{0} ч</translation>
    </message>
</context>
<context>
    <name>spillway::cli::Tr</name>
    <message>
        <source>Where Spillway keeps its data</source>
        <translation>Где Spillway хранит свои данные</translation>
    </message>
    <message>
        <source>Trust this certificate authority too</source>
        <translation>Доверять также этому центру сертификации</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Клиентский сертификат</translation>
    </message>
    <message>
        <source>Its key, if that is in another file</source>
        <translation>Его ключ, если он в другом файле</translation>
    </message>
    <message>
        <source>Send credentials to another host without TLS</source>
        <translation>Отправлять учётные данные на другой хост без TLS</translation>
    </message>
    <message>
        <source>Read the saved deployment&apos;s token, or its password and code, from standard input</source>
        <translation>Прочитать токен сохранённой среды или её пароль и код со стандартного ввода</translation>
    </message>
    <message>
        <source>The control plane; its token is in ROLTER_ADMIN_TOKEN</source>
        <translation>Сервер управления; токен берётся из ROLTER_ADMIN_TOKEN</translation>
    </message>
    <message>
        <source>A saved deployment</source>
        <translation>Сохранённая среда</translation>
    </message>
    <message>
        <source>Enter a port from 0 to 65535.</source>
        <translation>Введите порт от 0 до 65535.</translation>
    </message>
    <message>
        <source>Run a local control plane, gateway and providers</source>
        <translation>Запустить локально сервер управления, шлюз и провайдеров</translation>
    </message>
    <message>
        <source>The management API&apos;s port; 0 is any free one</source>
        <translation>Порт API управления; 0 — любой свободный</translation>
    </message>
    <message>
        <source>The gateway&apos;s port; 0 is any free one</source>
        <translation>Порт шлюза; 0 — любой свободный</translation>
    </message>
    <message>
        <source>How long the providers take to answer; 200ms by default</source>
        <translation>Время ответа провайдеров; по умолчанию 200ms</translation>
    </message>
    <message>
        <source>Run model routes or middleware chains from a file</source>
        <translation>Запустить маршруты моделей или цепочки middleware из файла</translation>
    </message>
    <message>
        <source>Listen here instead; port 0 is any free one</source>
        <translation>Слушать этот адрес вместо заданного; порт 0 — любой свободный</translation>
    </message>
    <message>
        <source>A policy file to lay over the rolter.toml&apos;s</source>
        <translation>Файл политики, накладываемый на политику из rolter.toml</translation>
    </message>
    <message>
        <source>The release to behave like; documented by default</source>
        <translation>Какой релиз имитировать; по умолчанию documented</translation>
    </message>
    <message>
        <source>Only check the file, and warn of settings that surprise</source>
        <translation>Только проверить файл и предупредить о неочевидных настройках</translation>
    </message>
    <message>
        <source>Save without asking</source>
        <translation>Сохранить без подтверждения</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Вывести результат в JSON</translation>
    </message>
    <message>
        <source>Check, read, change and revert a runtime policy</source>
        <translation>Проверить, прочитать, изменить или откатить рабочую политику</translation>
    </message>
    <message>
        <source>Check a policy file, on the defaults or on a server&apos;s policy</source>
        <translation>Проверить файл политики поверх значений по умолчанию или политики сервера</translation>
    </message>
    <message>
        <source>Print the server&apos;s policy as a policy file</source>
        <translation>Вывести политику сервера в виде файла политики</translation>
    </message>
    <message>
        <source>Show what a policy file would change</source>
        <translation>Показать, что изменит файл политики</translation>
    </message>
    <message>
        <source>Save a policy file to the server</source>
        <translation>Сохранить файл политики на сервер</translation>
    </message>
    <message>
        <source>List the policy&apos;s versions, newest first</source>
        <translation>Показать версии политики, начиная с новых</translation>
    </message>
    <message>
        <source>Go back to a version from the history</source>
        <translation>Откатиться к версии из истории</translation>
    </message>
    <message>
        <source>The API&apos;s JSON object or a rolter.toml</source>
        <translation>JSON-объект API или rolter.toml</translation>
    </message>
    <message>
        <source>The version to restore</source>
        <translation>Версия, которую нужно восстановить</translation>
    </message>
    <message>
        <source>Write nothing unless the server still holds this policy</source>
        <translation>Записывать, только если на сервере всё ещё эта политика</translation>
    </message>
    <message>
        <source>Wait this long, such as 30s, for every gateway to run it</source>
        <translation>Сколько ждать, пока её применят все шлюзы, например 30s</translation>
    </message>
    <message>
        <source>Print the sections of a rolter.toml</source>
        <translation>Вывести секции rolter.toml</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>Вывести CSV</translation>
    </message>
    <message>
        <source>Try policies against a scenario&apos;s traffic and faults</source>
        <translation>Прогнать политики на трафике и сбоях сценария</translation>
    </message>
    <message>
        <source>A scenario file, or an example such as provider-outage</source>
        <translation>Файл сценария или пример, такой как provider-outage</translation>
    </message>
    <message>
        <source>A policy to run; repeat it to compare several</source>
        <translation>Политика для прогона; повторите, чтобы сравнить несколько</translation>
    </message>
    <message>
        <source>Compare with the server&apos;s policy, or else with the defaults</source>
        <translation>Сравнить с политикой сервера, а без него — со значениями по умолчанию</translation>
    </message>
    <message>
        <source>The release to behave like; give both to compare them</source>
        <translation>Какой релиз имитировать; укажите оба, чтобы сравнить</translation>
    </message>
    <message>
        <source>The first seed; 1 by default</source>
        <translation>Первый сид; по умолчанию 1</translation>
    </message>
    <message>
        <source>How many seeds to run; 1 by default</source>
        <translation>Сколько сидов прогнать; по умолчанию 1</translation>
    </message>
    <message>
        <source>Multiply all traffic</source>
        <translation>Множитель всего трафика</translation>
    </message>
    <message>
        <source>Play it over loopback instead of simulating it</source>
        <translation>Прогнать вживую через loopback вместо симуляции</translation>
    </message>
    <message>
        <source>Play this many times as fast</source>
        <translation>Во сколько раз ускорить прогон</translation>
    </message>
    <message>
        <source>Play through your own rolter program</source>
        <translation>Прогнать через вашу программу rolter</translation>
    </message>
    <message>
        <source>Write a report with charts</source>
        <translation>Записать отчёт с графиками</translation>
    </message>
    <message>
        <source>Write a row for each policy and seed</source>
        <translation>Записать по строке на каждую политику и сид</translation>
    </message>
    <message>
        <source>Write the charts&apos; data as CSV</source>
        <translation>Записать данные графиков в CSV</translation>
    </message>
    <message>
        <source>Write it here instead of to standard output</source>
        <translation>Записать сюда, а не в стандартный вывод</translation>
    </message>
    <message>
        <source>Use only this; by default the log, or else the metrics</source>
        <translation>Только этот источник; по умолчанию журнал, а без него — метрики</translation>
    </message>
    <message>
        <source>How long to watch the metrics; 30s by default</source>
        <translation>Сколько наблюдать за метриками; по умолчанию 30s</translation>
    </message>
    <message>
        <source>Search for a policy that meets the scenarios&apos; objectives</source>
        <translation>Найти политику, которая выполняет SLO сценариев</translation>
    </message>
    <message>
        <source>Start from this policy</source>
        <translation>Начать с этой политики</translation>
    </message>
    <message>
        <source>The release to tune for</source>
        <translation>Под какой релиз подбирать</translation>
    </message>
    <message>
        <source>Where the search&apos;s seeds start; 1 by default</source>
        <translation>Первый сид поиска; по умолчанию 1</translation>
    </message>
    <message>
        <source>Do not search; show one field across its range</source>
        <translation>Не искать, а перебрать значения одного поля</translation>
    </message>
    <message>
        <source>Manage the saved deployments, which the window shares</source>
        <translation>Управлять сохранёнными средами, общими с окном программы</translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation>Имя среды</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Показать список</translation>
    </message>
    <message>
        <source>Save a new one</source>
        <translation>Сохранить новую</translation>
    </message>
    <message>
        <source>Change the settings given; an empty value clears one</source>
        <translation>Изменить указанные настройки; пустое значение очищает настройку</translation>
    </message>
    <message>
        <source>Forget one, with its token and its draft</source>
        <translation>Удалить среду вместе с токеном и черновиком</translation>
    </message>
    <message>
        <source>Connect, and show the role, the release and the gateways</source>
        <translation>Подключиться и показать роль, релиз и шлюзы</translation>
    </message>
    <message>
        <source>Sign in from standard input, and keep the token in the system keychain</source>
        <translation>Войти с данными со стандартного ввода и сохранить токен в системном хранилище ключей</translation>
    </message>
    <message>
        <source>End the sign-in and forget the token</source>
        <translation>Выйти и забыть токен</translation>
    </message>
    <message>
        <source>The control plane</source>
        <translation>Сервер управления</translation>
    </message>
    <message>
        <source>Mark it as production; =false takes the mark off</source>
        <translation>Пометить как продакшен; =false снимает пометку</translation>
    </message>
    <message>
        <source>Sign in to this account instead of using a token</source>
        <translation>Входить в эту учётную запись вместо использования токена</translation>
    </message>
    <message>
        <source>A gateway to monitor; repeat it for each</source>
        <translation>Шлюз для мониторинга; повторите для каждого</translation>
    </message>
    <message>
        <source>Overrule the release check</source>
        <translation>Задать релиз вместо автоопределения</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Новое имя</translation>
    </message>
    <message>
        <source>Name one of these commands: %1.</source>
        <translation>Укажите одну из команд: %1.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>См. «%1 --help».</translation>
    </message>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation>Правка, прогон и сохранение рабочей политики Rolter.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a check said no; 2 wrong usage or unreadable input; 3 the server failed or refused.</source>
        <translation>Код выхода: 0 — готово; 1 — проверка не пройдена; 2 — неверный вызов или нечитаемые данные; 3 — ошибка или отказ сервера.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Не удалось записать результат в стандартный вывод.</translation>
    </message>
    <message>
        <source>Saved “%1” at %2.</source>
        <translation>Среда «%1» с адресом %2 сохранена.</translation>
    </message>
    <message>
        <source>admin token</source>
        <translation>токен администратора</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>ПРОДАКШЕН</translation>
    </message>
    <message>
        <source>No deployment is saved. Add one with: spillwayctl deployment add NAME --url URL</source>
        <translation>Сохранённых сред нет. Чтобы добавить: spillwayctl deployment add NAME --url URL</translation>
    </message>
    <message>
        <source>Removed “%1”, with its token and its draft.</source>
        <translation>Среда «%1» удалена вместе с токеном и черновиком.</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Среда</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Релиз</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Политика</translation>
    </message>
    <message>
        <source>The sign-in worked, but there is no system keychain to keep it in. Each command will ask on the terminal, or take --secret-stdin.</source>
        <translation>Вход выполнен, но сохранить его негде: нет системного хранилища ключей. Каждая команда будет запрашивать данные в терминале или читать их с --secret-stdin.</translation>
    </message>
    <message>
        <source>Signed in to %1. The token is in the system keychain.</source>
        <translation>Вход в %1 выполнен. Токен сохранён в системном хранилище ключей.</translation>
    </message>
    <message>
        <source>Signed out of %1.</source>
        <translation>Выход из %1 выполнен.</translation>
    </message>
    <message>
        <source>--policy and --release are for a rolter.toml. A chain has its own settings.</source>
        <translation>--policy и --release относятся к rolter.toml. У цепочки свои настройки.</translation>
    </message>
    <message>
        <source>The changed file is in effect.</source>
        <translation>Изменённый файл вступил в силу.</translation>
    </message>
    <message>
        <source>The old configuration is still running.</source>
        <translation>Продолжает работать прежняя конфигурация.</translation>
    </message>
    <message>
        <source>The configuration is valid.</source>
        <translation>Конфигурация корректна.</translation>
    </message>
    <message>
        <source>The gateway is running. Press Ctrl+C to stop it.</source>
        <translation>Шлюз запущен. Чтобы остановить его, нажмите Ctrl+C.</translation>
    </message>
    <message>
        <source>These examples need no file: %1.</source>
        <translation>Примеры, для которых не нужен файл: %1.</translation>
    </message>
    <message>
        <source>%1: Enter a whole number from %2 to %3.</source>
        <translation>%1: введите целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>%1: This command already reads or writes that file. Choose another name.</source>
        <translation>%1: команда уже читает или записывает этот файл. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>Совет: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Примечание: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Исправление: %1</translation>
    </message>
    <message>
        <source>The server no longer holds the policy of %1, so nothing was written. From expected to stored: %2.</source>
        <translation>На сервере уже не та политика, что в %1, поэтому ничего не записано. Ожидалось → сохранено: %2.</translation>
    </message>
    <message>
        <source>--expect needs a file that names at least one field.</source>
        <translation>Для --expect нужен файл хотя бы с одним полем.</translation>
    </message>
    <message>
        <source>%1 is a valid policy.</source>
        <translation>%1: политика корректна.</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>Изменений нет.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>актуален</translation>
    </message>
    <message>
        <source>lagging</source>
        <translation>отстаёт</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>версия %1</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>молчит</translation>
    </message>
    <message>
        <source>Nothing was written. There is no terminal to ask on, so add --yes to save.</source>
        <translation>Ничего не записано. Нет терминала, чтобы запросить подтверждение: для сохранения добавьте --yes.</translation>
    </message>
    <message>
        <source>Type “%1” to save:</source>
        <translation>Чтобы сохранить, введите «%1»:</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Ничего не записано.</translation>
    </message>
    <message>
        <source>Changes to %1:</source>
        <translation>Изменения для %1:</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Ожидание: %1</translation>
    </message>
    <message>
        <source>The server already holds this policy. Nothing was written.</source>
        <translation>На сервере уже эта политика. Ничего не записано.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Сохранено в %1.</translation>
    </message>
    <message>
        <source>The policy is stored, but the wait ran out: %1. %2</source>
        <translation>Политика сохранена, но время ожидания вышло: %1. %2</translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows that it was stored.</source>
        <translation>Ответ сервера потерян, но повторное чтение показало, что политика сохранена.</translation>
    </message>
    <message>
        <source>%1: Enter a factor from 0.0001 to 10000.</source>
        <translation>%1: введите множитель от 0.0001 до 10000.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, сид %2</translation>
    </message>
    <message>
        <source>The program behaves as the other release does, and the results name that one.</source>
        <translation>Программа ведёт себя как другой релиз, и в результатах указан он.</translation>
    </message>
    <message>
        <source>The sandbox is running. Press Ctrl+C to stop it.</source>
        <translation>Песочница запущена. Чтобы остановить её, нажмите Ctrl+C.</translation>
    </message>
    <message>
        <source>Measured:</source>
        <translation>Измерено:</translation>
    </message>
    <message>
        <source>Assumed:</source>
        <translation>Допущения:</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записан файл %1.</translation>
    </message>
    <message>
        <source>Watching the gateways&apos; metrics for %1…</source>
        <translation>Наблюдение за метриками шлюзов в течение %1…</translation>
    </message>
    <message>
        <source>%1 This command goes on without the local history.</source>
        <translation>%1 Команда продолжит работу без локальной истории.</translation>
    </message>
    <message>
        <source>No deployment is named “%1”. These are saved: %2.</source>
        <translation>Нет среды с именем «%1». Сохранённые среды: %2.</translation>
    </message>
    <message>
        <source>%1 The option is --allow-plain-http.</source>
        <translation>%1 Для этого есть параметр --allow-plain-http.</translation>
    </message>
    <message>
        <source>Name one server, with either --url URL or --deployment NAME.</source>
        <translation>Укажите один сервер: либо --url URL, либо --deployment NAME.</translation>
    </message>
    <message>
        <source>--secret-stdin is for --deployment. --url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation>--secret-stdin используется с --deployment. Для --url токен берётся из ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>--url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation>Для --url токен берётся из ROLTER_ADMIN_TOKEN.</translation>
    </message>
    <message>
        <source>Run “spillwayctl deployment login”, or pass the secret with --secret-stdin.</source>
        <translation>Выполните «spillwayctl deployment login» или передайте секрет через --secret-stdin.</translation>
    </message>
    <message>
        <source>Password of %1 at %2:</source>
        <translation>Пароль пользователя %1 для %2:</translation>
    </message>
    <message>
        <source>Admin token of %1:</source>
        <translation>Токен администратора для %1:</translation>
    </message>
    <message>
        <source>No token or password was given on standard input.</source>
        <translation>На стандартный ввод не передан ни токен, ни пароль.</translation>
    </message>
    <message>
        <source>Code from your authenticator, or a recovery code:</source>
        <translation>Код из аутентификатора или код восстановления:</translation>
    </message>
    <message>
        <source>This account needs a code from its authenticator, on the line after the password.</source>
        <translation>Для этой учётной записи нужен код из аутентификатора — в строке после пароля.</translation>
    </message>
    <message>
        <source>PRODUCTION %1</source>
        <translation>ПРОДАКШЕН %1</translation>
    </message>
    <message>
        <source>Waiting for open requests. Press Ctrl+C again to cut them off.</source>
        <translation>Ожидание открытых запросов. Чтобы оборвать их, нажмите Ctrl+C ещё раз.</translation>
    </message>
    <message>
        <source>%1: Enter a time of up to %2.</source>
        <translation>%1: введите время не больше %2.</translation>
    </message>
    <message>
        <source>%1: Name one of these fields: %2.</source>
        <translation>%1: укажите одно из полей: %2.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>This field has no effect under this policy and release.</source>
        <translation>При этой политике и этом релизе поле ни на что не влияет.</translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation>%1 (сохранено)</translation>
    </message>
    <message>
        <source>Give this switch no value, or =true or =false.</source>
        <translation>Укажите этот флаг без значения либо с =true или =false.</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Подкоманды</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Использование</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>ПАРАМЕТРЫ</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>ПОДКОМАНДА</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ОБЯЗАТЕЛЬНО</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Требует</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Исключает</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Показать версию</translation>
    </message>
    <message>
        <source>%L1% done</source>
        <translation>Готово %L1%</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln seeds from %2, with their range in brackets</source>
        <translation>
            <numerusform>%1, %Ln сид начиная с %2, в скобках — разброс</numerusform>
            <numerusform>%1, %Ln сида начиная с %2, в скобках — разброс</numerusform>
            <numerusform>%1, %Ln сидов начиная с %2, в скобках — разброс</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no verdict, because the live run fell behind.</source>
        <translation>Вердикта нет: живой прогон отстал от графика.</translation>
    </message>
    <message>
        <source>Release: %1</source>
        <translation>Релиз: %1</translation>
    </message>
    <message>
        <source>This command does not take: %1</source>
        <translation>Эта команда не принимает: %1</translation>
    </message>
    <message>
        <source>%1: Choose one of: %2.</source>
        <translation>%1: выберите одно из значений: %2.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Нужно указать %1.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 работает только вместе с %2.</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 нельзя указывать вместе с %2.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>Для %1 нужно значение.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 можно указать только один раз.</translation>
    </message>
    <message>
        <source>Write over a file of another kind, or one with edits</source>
        <translation>Перезаписать файл другого рода или файл с правками</translation>
    </message>
    <message>
        <source>%1 Choose another name, or add --force.</source>
        <translation>%1 Выберите другое имя или добавьте --force.</translation>
    </message>
    <message>
        <source>The old twin could not be deleted. %1</source>
        <translation>Не удалось удалить прежнего двойника. %1</translation>
    </message>
    <message>
        <source>Removed “%1”, with its draft.</source>
        <translation>«%1» удалено вместе с черновиком.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or pass the secret with --secret-stdin.</source>
        <translation>Разблокируйте хранилище ключей или передайте секрет через --secret-stdin.</translation>
    </message>
    <message>
        <source>Signing out did not finish. %1</source>
        <translation>Выход не завершён. %1</translation>
    </message>
    <message>
        <source>gone without confirming</source>
        <translation>пропал без подтверждения</translation>
    </message>
    <message>
        <source>Not confirmed by: %1.</source>
        <translation>Не подтвердили: %1.</translation>
    </message>
    <message>
        <source>--url: using %1, without the query or fragment.</source>
        <translation>--url: используется %1, без параметров и фрагмента.</translation>
    </message>
    <message>
        <source>A rolter.toml, or a chain in YAML, TOML or JSON</source>
        <translation>Файл rolter.toml или цепочка в YAML, TOML или JSON</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1 Choose with %2.</source>
        <translation>%1 Выберите: %2.</translation>
    </message>
    <message>
        <source>Objective: the share of requests that must succeed, such as 99.5%</source>
        <translation>SLO: доля запросов, которые должны быть успешными, например 99.5%</translation>
    </message>
    <message>
        <source>Objective: the most that p99 latency may be</source>
        <translation>SLO: наибольшая допустимая задержка p99</translation>
    </message>
    <message>
        <source>Objective: the same for the time to the first token</source>
        <translation>SLO: то же для времени до первого токена</translation>
    </message>
    <message>
        <source>Read the gateways&apos; metrics from this Prometheus</source>
        <translation>Читать метрики шлюзов из этого Prometheus</translation>
    </message>
    <message>
        <source>Which of its series are this deployment&apos;s, such as job=&quot;rolter&quot;</source>
        <translation>Какие его ряды относятся к этой среде, например job=&quot;rolter&quot;</translation>
    </message>
    <message>
        <source>Play a scenario&apos;s traffic and faults: a file, an example, or demo</source>
        <translation>Воспроизвести трафик и сбои сценария: файл, пример или demo</translation>
    </message>
    <message>
        <source>Say whether a deployment is well, and if not, why</source>
        <translation>Сообщить, в порядке ли среда, и если нет, то почему</translation>
    </message>
    <message>
        <source>How long to watch the metrics; by default until the verdict is sound</source>
        <translation>Сколько наблюдать за метриками; по умолчанию до надёжного вывода</translation>
    </message>
    <message>
        <source>Learn a deployment&apos;s twin, and check it against what was measured</source>
        <translation>Построить двойник среды и сверить его с измерениями</translation>
    </message>
    <message>
        <source>How much of the request log or Prometheus to read; 15m by default</source>
        <translation>За какое время читать журнал запросов или Prometheus; по умолчанию 15m</translation>
    </message>
    <message>
        <source>The start of a past range: a date and time, or how long ago</source>
        <translation>Начало прошедшего периода: дата и время или сколько назад</translation>
    </message>
    <message>
        <source>The end of that range; now by default</source>
        <translation>Конец этого периода; по умолчанию сейчас</translation>
    </message>
    <message>
        <source>Replay the range as it went, instead of going on as at its end</source>
        <translation>Воспроизвести период как он шёл, а не продолжать его конец</translation>
    </message>
    <message>
        <source>How often callers retry, if you know; the SDKs do twice</source>
        <translation>Сколько раз клиенты повторяют запрос, если известно; SDK — дважды</translation>
    </message>
    <message>
        <source>Print the check, and what was measured and assumed, as JSON</source>
        <translation>Вывести сверку, измеренное и принятое в JSON</translation>
    </message>
    <message>
        <source>Sign in to Prometheus as this user instead of with a token</source>
        <translation>Входить в Prometheus под этим пользователем, а не по токену</translation>
    </message>
    <message>
        <source>Read its token or password from standard input, and keep that in the system keychain</source>
        <translation>Прочитать его токен или пароль из стандартного ввода и сохранить в системном хранилище ключей</translation>
    </message>
    <message>
        <source>The scenario has ended. The sandbox is back on its own routes.</source>
        <translation>Сценарий завершён. Песочница вернулась к своим маршрутам.</translation>
    </message>
    <message>
        <source>--prometheus-user needs a password. Add --prometheus-secret-stdin.</source>
        <translation>Для --prometheus-user нужен пароль. Добавьте --prometheus-secret-stdin.</translation>
    </message>
    <message>
        <source>%1 needs a Prometheus. Name it with --prometheus URL.</source>
        <translation>Для %1 нужен Prometheus. Укажите его через --prometheus URL.</translation>
    </message>
    <message>
        <source>Token for %1:</source>
        <translation>Токен для %1:</translation>
    </message>
    <message>
        <source>%1 Give each command --prometheus URL, with the credentials in its environment.</source>
        <translation>%1 Передавайте каждой команде --prometheus URL, а учётные данные задавайте в её окружении.</translation>
    </message>
    <message>
        <source>%1: Give a time such as 2026-03-14T09:00:00Z, Unix seconds, or how long ago, such as 20m.</source>
        <translation>%1: укажите время, например 2026-03-14T09:00:00Z, секунды Unix или сколько назад, например 20m.</translation>
    </message>
    <message>
        <source>--from must come before --to.</source>
        <translation>--from должно быть раньше --to.</translation>
    </message>
    <message>
        <source>Only the request log and Prometheus keep a past range. Give --prometheus.</source>
        <translation>Прошедшие периоды хранят только журнал запросов и Prometheus. Укажите --prometheus.</translation>
    </message>
    <message>
        <source>Replayed under the policy that was in force:</source>
        <translation>Воспроизведено при действовавшей политике:</translation>
    </message>
    <message>
        <source>The twin matches what was measured.</source>
        <translation>Двойник совпадает с измерениями.</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes:</source>
        <translation>Двойник не совпадает, поэтому ни один его прогноз не засчитывается:</translation>
    </message>
    <message>
        <source>Set PROMETHEUS_TOKEN or PROMETHEUS_USER, not both.</source>
        <translation>Задайте PROMETHEUS_TOKEN или PROMETHEUS_USER, но не оба сразу.</translation>
    </message>
    <message>
        <source>%1 Going on without the policy.</source>
        <translation>%1 Работа продолжается без политики.</translation>
    </message>
    <message>
        <source>Watching the gateways&apos; metrics until the verdict is sound, a minute at most…</source>
        <translation>Наблюдение за метриками шлюзов до надёжного вывода, не дольше минуты…</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Поступило</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>Failed at the provider</source>
        <translation>Ошибка у провайдера</translation>
    </message>
    <message>
        <source>Left without a target (derived)</source>
        <translation>Остались без цели (вычислено)</translation>
    </message>
    <message>
        <source>Abandoned by the caller</source>
        <translation>Брошены клиентом</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Не допущены</translation>
    </message>
    <message>
        <source>Change in open requests</source>
        <translation>Изменение числа открытых запросов</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Провайдер</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Недостаёт</translation>
    </message>
    <message>
        <source>%1 since %2 or earlier</source>
        <translation>%1 с %2 или раньше</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 с %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln gateway(s), over %2. The objective is %3 success.</source>
        <translation>
            <numerusform>%1: %Ln шлюз, за %2. SLO по доле успеха: %3.</numerusform>
            <numerusform>%1: %Ln шлюза, за %2. SLO по доле успеха: %3.</numerusform>
            <numerusform>%1: %Ln шлюзов, за %2. SLO по доле успеха: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read this much of the server&apos;s traffic first, for advice and a forecast; 0 for none</source>
        <translation>Сколько сначала наблюдать за трафиком сервера для советов и прогноза; 0 — не наблюдать</translation>
    </message>
    <message>
        <source>Why, or the ticket, for the history</source>
        <translation>Причина или тикет для истории</translation>
    </message>
    <message>
        <source>Watch the traffic this long, such as 5m, and exit 1 if the save does harm</source>
        <translation>Наблюдать за трафиком указанное время, например 5m, и выйти с кодом 1, если сохранение вредит</translation>
    </message>
    <message>
        <source>Take the save back if it does harm</source>
        <translation>Откатить сохранение, если оно вредит</translation>
    </message>
    <message>
        <source>Exit 1 if the server&apos;s policy differs from the file</source>
        <translation>Выйти с кодом 1, если политика сервера отличается от файла</translation>
    </message>
    <message>
        <source>The chain&apos;s router that all traffic takes</source>
        <translation>Роутер цепочки, через который идёт весь трафик</translation>
    </message>
    <message>
        <source>A middleware chain to run; repeat it to compare several</source>
        <translation>Цепочка middleware для прогона; повторите, чтобы сравнить несколько</translation>
    </message>
    <message>
        <source>Scenario files, or examples such as provider-outage; by default the deployment&apos;s twin</source>
        <translation>Файлы сценариев или примеры, например provider-outage; по умолчанию двойник среды</translation>
    </message>
    <message>
        <source>Leave this field as it is, such as retry_max_retries, or again.attempts in a chain</source>
        <translation>Не менять это поле, например retry_max_retries или again.attempts в цепочке</translation>
    </message>
    <message>
        <source>Also pass as many drills as can be; for a twin, that is so unless you give --drills=false</source>
        <translation>Также пройти как можно больше учений; для двойника включено, если не указать --drills=false</translation>
    </message>
    <message>
        <source>Write the proposal as a policy file, or the chain with its new values</source>
        <translation>Записать предложение в файл политики или цепочку с новыми значениями</translation>
    </message>
    <message>
        <source>Write a report on what changes and why</source>
        <translation>Записать отчёт о том, что меняется и почему</translation>
    </message>
    <message>
        <source>Tune this middleware chain instead of a policy</source>
        <translation>Подбирать эту цепочку middleware вместо политики</translation>
    </message>
    <message>
        <source>A scenario file, or an example such as provider-outage; by default the deployment&apos;s twin</source>
        <translation>Файл сценария или пример, например provider-outage; по умолчанию двойник среды</translation>
    </message>
    <message>
        <source>A policy to judge; repeat it to compare several</source>
        <translation>Политика для оценки; повторите, чтобы сравнить несколько</translation>
    </message>
    <message>
        <source>A middleware chain to judge; repeat it to compare several</source>
        <translation>Цепочка middleware для оценки; повторите, чтобы сравнить несколько</translation>
    </message>
    <message>
        <source>The release to behave like</source>
        <translation>Поведение какого релиза воспроизводить</translation>
    </message>
    <message>
        <source>Try policies on the bad days of a scenario or twin</source>
        <translation>Испытать политики на плохих днях сценария или двойника</translation>
    </message>
    <message>
        <source>Say how much traffic a policy holds, and what more needs</source>
        <translation>Показать, какой трафик выдерживает политика и что нужно для большего</translation>
    </message>
    <message>
        <source>Plan for this many times the traffic; 1 by default</source>
        <translation>Во сколько раз больший трафик планировать; по умолчанию 1</translation>
    </message>
    <message>
        <source>--guard needs a second or more, such as 5m.</source>
        <translation>Для --guard нужна хотя бы секунда, например 5m.</translation>
    </message>
    <message>
        <source>--reason may have %L1 characters at most.</source>
        <translation>Наибольшее число символов в --reason: %L1.</translation>
    </message>
    <message>
        <source>There is no forecast: the metrics showed no traffic to learn from.</source>
        <translation>Прогноза нет: в метриках не было трафика для обучения.</translation>
    </message>
    <message>
        <source>There is no forecast. %1</source>
        <translation>Прогноза нет. %1</translation>
    </message>
    <message>
        <source>Forecast on the present traffic:</source>
        <translation>Прогноз при нынешнем трафике:</translation>
    </message>
    <message>
        <source>%1: %2 now, %3 after</source>
        <translation>%1: сейчас %2, после %3</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Reading the gateways&apos; metrics for %1 before the save…</source>
        <translation>Чтение метрик шлюзов перед сохранением в течение %1…</translation>
    </message>
    <message>
        <source>Give a scenario, or --url or --deployment to use that deployment&apos;s twin.</source>
        <translation>Укажите сценарий либо --url или --deployment, чтобы использовать двойник этой среды.</translation>
    </message>
    <message>
        <source>On requests that the search never saw:</source>
        <translation>На запросах, которых поиск не видел:</translation>
    </message>
    <message>
        <source>--revert needs a time before the save to compare with, so --watch cannot be 0.</source>
        <translation>Для --revert нужен период до сохранения для сравнения, поэтому --watch не может быть 0.</translation>
    </message>
    <message>
        <source>Nothing was written, because --guard got no reading of the gateways&apos; metrics. %1</source>
        <translation>Ничего не записано, потому что --guard не удалось прочитать метрики шлюзов. %1</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Api</name>
    <message>
        <source>Your credentials were not sent, because %1 uses plain HTTP, which anyone on the way can read. Use an https:// address, or allow plain HTTP for this deployment.</source>
        <translation>Учётные данные не отправлены: %1 использует открытый HTTP, и их может прочитать любой по пути. Укажите адрес https:// или разрешите HTTP без шифрования для этой среды.</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Secrets</name>
    <message>
        <source>A token that is kept there could not be read.</source>
        <translation>Если там хранится токен, прочитать его не удалось.</translation>
    </message>
    <message>
        <source>The token was not stored.</source>
        <translation>Токен не сохранён.</translation>
    </message>
    <message>
        <source>If a token was kept as “%1” under “Spillway”, it is still there.</source>
        <translation>Если токен хранился как «%1» в разделе «Spillway», он всё ещё там.</translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Tr</name>
    <message>
        <source>%1 did not answer within %2. Check the address, your network or VPN, and that the server is running.</source>
        <translation>Нет ответа от %1 за %2. Проверьте адрес, сеть или VPN и убедитесь, что сервер запущен.</translation>
    </message>
    <message>
        <source>The answer from %1 is larger than %2, so it is not Rolter&apos;s.</source>
        <translation>Ответ от %1 больше %2, значит, это не Rolter.</translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>The control plane at %1 runs without a database, so it has no runtime policy to edit. Start a Rolter build that has the postgres feature with --database-url, or export the policy into each gateway&apos;s rolter.toml.</source>
        <translation>Сервер управления %1 работает без базы данных, поэтому у него нет рабочей политики для правки. Запустите сборку Rolter с поддержкой postgres и параметром --database-url или экспортируйте политику в rolter.toml каждого шлюза.</translation>
    </message>
    <message>
        <source>The control plane at %1 is running, but its database does not answer (%2). Try again once it is back.</source>
        <translation>Сервер управления %1 работает, но его база данных не отвечает (%2). Повторите, когда она заработает.</translation>
    </message>
    <message>
        <source>A control plane answers at %1.</source>
        <translation>По адресу %1 отвечает сервер управления.</translation>
    </message>
    <message>
        <source>%1 is a gateway. The policy is kept by the control plane, which listens on port 4001 by default.</source>
        <translation>%1 — это шлюз. Политика хранится на сервере управления, который по умолчанию слушает порт 4001.</translation>
    </message>
    <message>
        <source>This gateway relays to it at %1.</source>
        <translation>Этот шлюз проксирует запросы к нему по адресу %1.</translation>
    </message>
    <message>
        <source>The gateway at %1 cannot reach its control plane.</source>
        <translation>Шлюз %1 не может связаться со своим сервером управления.</translation>
    </message>
    <message>
        <source>A proxy at %1 answered %2: the server behind it is down or too slow.</source>
        <translation>Прокси %1 ответил %2: сервер за ним недоступен или слишком медленный.</translation>
    </message>
    <message>
        <source>The server at %1 failed: %2.</source>
        <translation>Ошибка сервера %1: %2.</translation>
    </message>
    <message>
        <source>The email or the password is wrong. Letter case matters in both.</source>
        <translation>Неверный адрес почты или пароль. Регистр букв важен в обоих.</translation>
    </message>
    <message>
        <source>%1 needs an admin token or a sign-in.</source>
        <translation>Для %1 нужен токен администратора или вход.</translation>
    </message>
    <message>
        <source>Your sign-in to %1 has expired. Sign in again.</source>
        <translation>Сеанс на %1 истёк. Войдите снова.</translation>
    </message>
    <message>
        <source>%1 did not accept the token. It may have been mistyped or replaced.</source>
        <translation>Сервер %1 не принял токен. Возможно, в нём опечатка или его заменили.</translation>
    </message>
    <message>
        <source>This deployment has turned off signing in with a password. Use an admin token.</source>
        <translation>В этой среде вход по паролю отключён. Используйте токен администратора.</translation>
    </message>
    <message>
        <source>Your role has no access. The runtime policy needs a superadmin or an operator; being an organisation&apos;s admin is not enough.</source>
        <translation>У вашей роли нет доступа. Для рабочей политики нужна роль суперадмина или оператора; прав администратора организации недостаточно.</translation>
    </message>
    <message>
        <source>The server denied access: %1.</source>
        <translation>Сервер отказал в доступе: %1.</translation>
    </message>
    <message>
        <source>%1 answered with a web page (%2) instead of Rolter&apos;s API. Check the address, and whether a sign-in proxy stands in front of it.</source>
        <translation>Сервер %1 вернул веб-страницу (%2) вместо ответа API Rolter. Проверьте адрес и нет ли перед ним прокси аутентификации.</translation>
    </message>
    <message>
        <source>The server at %1 has no %2. Check the address.</source>
        <translation>На сервере %1 нет %2. Проверьте адрес.</translation>
    </message>
    <message>
        <source>Someone else changed the policy just now, so nothing was written. Review the change again.</source>
        <translation>Кто-то только что изменил политику, поэтому ничего не записано. Просмотрите изменения ещё раз.</translation>
    </message>
    <message>
        <source>Too many attempts. Try again later.</source>
        <translation>Слишком много попыток. Повторите позже.</translation>
    </message>
    <message>
        <source>The server refused: %1.</source>
        <translation>Сервер отклонил запрос: %1.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2. If your organisation has its own authority, give this deployment its CA file.</source>
        <translation>Нет доверия к сертификату %1: %2. Если у вашей организации свой центр сертификации, укажите его файл CA в настройках среды.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). The server may want a client certificate, or speak only plain http://.</source>
        <translation>Не удалось установить защищённое соединение с %1 (%2). Возможно, серверу нужен клиентский сертификат или он работает только по http://.</translation>
    </message>
    <message>
        <source>The system&apos;s proxy did not connect to %1: %2. Check your proxy settings.</source>
        <translation>Системный прокси не соединился с %1: %2. Проверьте настройки прокси.</translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Check the port, and that the server is running.</source>
        <translation>По адресу %1 никто не слушает. Проверьте порт и убедитесь, что сервер запущен.</translation>
    </message>
    <message>
        <source>The name %1 is not known. Check its spelling, and your network or VPN.</source>
        <translation>Имя %1 не найдено. Проверьте его написание, сеть или VPN.</translation>
    </message>
    <message>
        <source>%1 closed the connection without a whole answer.</source>
        <translation>Сервер %1 закрыл соединение, не передав ответ целиком.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>Не удалось связаться с %1: %2.</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Spillway never takes credentials along a redirect: if you trust that address and it is the control plane&apos;s, use it instead.</source>
        <translation>%1 перенаправляет на %2. Spillway не передаёт учётные данные при перенаправлении: если вы доверяете этому адресу и это сервер управления, укажите его.</translation>
    </message>
    <message>
        <source>Open mode</source>
        <translation>Открытый режим</translation>
    </message>
    <message>
        <source>Superadmin</source>
        <translation>Суперадмин</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Security auditor</source>
        <translation>Аудитор ИБ</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Участник</translation>
    </message>
    <message>
        <source>checking the gateways…</source>
        <translation>проверка шлюзов…</translation>
    </message>
    <message>
        <source>the gateways&apos; versions are unavailable</source>
        <translation>версии шлюзов недоступны</translation>
    </message>
    <message>
        <source>no live gateway is registered</source>
        <translation>нет активных шлюзов</translation>
    </message>
    <message>
        <source>The server&apos;s list of gateways cannot be read.</source>
        <translation>Не удалось прочитать список шлюзов сервера.</translation>
    </message>
    <message>
        <source>The server&apos;s config cannot be read.</source>
        <translation>Не удалось прочитать конфигурацию сервера.</translation>
    </message>
    <message>
        <source>The server&apos;s answer holds no rows.</source>
        <translation>В ответе сервера нет строк.</translation>
    </message>
    <message>
        <source>Older rows of the audit log are missing. %1</source>
        <translation>Не хватает старых строк журнала аудита. %1</translation>
    </message>
    <message>
        <source>This Rolter release has no endpoint for its audit log of policy changes. These are the saves made, and the changes noticed, on this machine.</source>
        <translation>В этом релизе Rolter нет API для журнала аудита изменений политики. Здесь показаны сохранения, сделанные на этом компьютере, и замеченные им изменения.</translation>
    </message>
    <message>
        <source>Your role may not read the audit log; a superadmin or a security auditor may. These are the saves made, and the changes noticed, on this machine.</source>
        <translation>Вашей роли журнал аудита недоступен: его читают суперадмин и аудитор ИБ. Здесь показаны сохранения, сделанные на этом компьютере, и замеченные им изменения.</translation>
    </message>
    <message>
        <source>The audit log could not be read, so this is only what this machine has seen. %1</source>
        <translation>Не удалось прочитать журнал аудита, поэтому здесь только то, что видел этот компьютер. %1</translation>
    </message>
    <message>
        <source>Saved here</source>
        <translation>Сохранено здесь</translation>
    </message>
    <message>
        <source>%1, saved here</source>
        <translation>%1, сохранено здесь</translation>
    </message>
    <message>
        <source>Earliest version known</source>
        <translation>Самая ранняя версия</translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation>Токен администратора</translation>
    </message>
    <message>
        <source>Someone else, noticed here</source>
        <translation>Кто-то другой, замечено здесь</translation>
    </message>
    <message>
        <source>The page has no rolter_requests_total, so it is not a Rolter gateway&apos;s metrics.</source>
        <translation>На странице нет rolter_requests_total, значит, это не метрики шлюза Rolter.</translation>
    </message>
    <message>
        <source>The control plane does not relay a gateway&apos;s metrics (HTTP %1). Add your gateways&apos; addresses to this deployment.</source>
        <translation>Сервер управления не передаёт метрики шлюза (HTTP %1). Добавьте адреса шлюзов в настройки среды.</translation>
    </message>
    <message>
        <source>The metrics page asks for credentials, and Spillway sends a gateway none.</source>
        <translation>Страница метрик требует учётные данные, а Spillway не отправляет их шлюзам.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>You chose this release, although the deployment looks like the other.</source>
        <translation>Вы выбрали этот релиз, хотя среда похожа на другой.</translation>
    </message>
    <message>
        <source>You chose this release.</source>
        <translation>Вы выбрали этот релиз.</translation>
    </message>
    <message>
        <source>By their metrics, some gateways run Rolter 0.1.0 and some a later build.</source>
        <translation>Судя по метрикам, часть шлюзов работает на Rolter 0.1.0, а часть — на более поздней сборке.</translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics lack rolter_provider_inflight, as those of Rolter 0.1.0 do.</source>
        <translation>В метриках шлюза нет rolter_provider_inflight, как и у Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics have rolter_provider_inflight, which came after Rolter 0.1.0.</source>
        <translation>В метриках шлюза есть rolter_provider_inflight, а эта метрика появилась после Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>A provider was seen to stay at one call while others waited.</source>
        <translation>Замечено, что провайдер получал вызовы по одному, пока остальные ждали.</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane lacks /api/v1/version, as Rolter 0.1.0 does.</source>
        <translation>Метрики шлюзов прочитать не удалось, но у сервера управления нет /api/v1/version, как и у Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane has /api/v1/version, which came after Rolter 0.1.0.</source>
        <translation>Метрики шлюзов прочитать не удалось, но у сервера управления есть /api/v1/version, а этот путь появился после Rolter 0.1.0.</translation>
    </message>
    <message>
        <source>The release is not known. Add a gateway&apos;s address to this deployment, or choose the release.</source>
        <translation>Релиз неизвестен. Добавьте адрес шлюза в настройки среды или выберите релиз.</translation>
    </message>
    <message>
        <source>The server does not hold what was sent: it altered the policy, or someone saved at the same moment. From yours to the stored one: %1.</source>
        <translation>На сервере не то, что было отправлено: он изменил политику или кто-то сохранил свою в тот же момент. Ваша → сохранённая: %1.</translation>
    </message>
    <message>
        <source>The policy may or may not have been saved, and it was not sent again. Read it once the server is back. %1</source>
        <translation>Неизвестно, сохранилась ли политика; повторно она не отправлялась. Прочитайте её, когда сервер заработает. %1</translation>
    </message>
    <message>
        <source>Not saved: the server still holds the previous policy. %1</source>
        <translation>Не сохранено: на сервере по-прежнему старая политика. %1</translation>
    </message>
    <message>
        <source>Not saved so far: the server still holds the previous policy, but the write may yet arrive. It was not sent again; read the policy before you go on. %1</source>
        <translation>Пока не сохранено: на сервере по-прежнему старая политика, но запись ещё может дойти. Повторно она не отправлялась; прежде чем продолжить, прочитайте политику. %1</translation>
    </message>
    <message>
        <source>Someone else changed the policy meanwhile. Their change is kept: %1.</source>
        <translation>Тем временем кто-то изменил политику. Это изменение сохранится: %1.</translation>
    </message>
    <message>
        <source>“%1” is disabled and the server would refuse your edit, so it stays at %2.</source>
        <translation>Поле «%1» отключено, а вашу правку сервер не примет, поэтому в нём останется %2.</translation>
    </message>
    <message>
        <source>After a queue change, each old queue drains beside the new one. Until it is empty, old and new workers run together, so a provider can get more calls at once than either setting allows.</source>
        <translation>После изменения очереди каждая старая очередь дорабатывает рядом с новой. Пока она не опустеет, старые и новые воркеры работают вместе, и провайдер может получить больше одновременных вызовов, чем допускает каждая из настроек.</translation>
    </message>
    <message>
        <source>Someone else changed the policy after your review, so nothing was written: %1.</source>
        <translation>После вашего просмотра кто-то изменил политику, поэтому ничего не записано: %1.</translation>
    </message>
    <message>
        <source>Nothing was written: the review has a conflict, a problem or no change.</source>
        <translation>Ничего не записано: при просмотре найден конфликт или ошибка либо нет изменений.</translation>
    </message>
    <message>
        <source>The log keeps %1 of the requests.</source>
        <translation>Доля запросов, попадающих в журнал: %1.</translation>
    </message>
    <message>
        <source>The log keeps every request. The server does not tell this account its sample rate.</source>
        <translation>В журнал попадают все запросы. Сервер не сообщает этой учётной записи долю выборки.</translation>
    </message>
    <message>
        <source>Each request arrived its latency before it was logged, which is right to within a second.</source>
        <translation>Время поступления запроса — время записи в журнал минус задержка, с точностью до секунды.</translation>
    </message>
    <message>
        <source>The log shows all traffic, although it lists only what this account has a role in.</source>
        <translation>Журнал отражает весь трафик, хотя показывает только то, где у этой учётной записи есть роль.</translation>
    </message>
    <message>
        <source>The request log shows this account no request for a route in that time.</source>
        <translation>За это время в журнале нет запросов к маршрутам, видимых этой учётной записи.</translation>
    </message>
    <message>
        <source>This account must set up an authenticator app first. Do that in Rolter&apos;s own dashboard, then sign in here.</source>
        <translation>Для этой учётной записи сначала нужно настроить приложение-аутентификатор. Сделайте это в панели Rolter, затем войдите здесь.</translation>
    </message>
    <message>
        <source>The server&apos;s answer to the sign-in holds no token.</source>
        <translation>В ответе сервера на вход нет токена.</translation>
    </message>
    <message>
        <source>The server does not offer Rolter&apos;s sign-in. Check the address.</source>
        <translation>Сервер не поддерживает вход Rolter. Проверьте адрес.</translation>
    </message>
    <message>
        <source>The code was not accepted. After three tries or five minutes, start again with your password.</source>
        <translation>Код не принят. После трёх попыток или через пять минут начните заново с пароля.</translation>
    </message>
    <message>
        <source>The token is forgotten here, but the server could not be told, so it stays valid until it expires. %1</source>
        <translation>Здесь токен удалён, но сообщить об этом серверу не удалось, поэтому он действует до истечения срока. %1</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a runtime policy. Check that this is the address of a Rolter control plane.</source>
        <translation>Ответ сервера — не рабочая политика. Убедитесь, что это адрес сервера управления Rolter.</translation>
    </message>
    <message>
        <source>The server&apos;s policy has no “%1” that Spillway can read. Check that this is the address of a Rolter control plane; if it is, its release needs a newer Spillway.</source>
        <translation>В политике сервера нет поля «%1» в понятном Spillway виде. Убедитесь, что это адрес сервера управления Rolter; если это так, для его релиза нужен более новый Spillway.</translation>
    </message>
    <message>
        <source>The server&apos;s request log cannot be read.</source>
        <translation>Не удалось прочитать журнал запросов сервера.</translation>
    </message>
    <message>
        <source>A row of the request log has no time that can be read.</source>
        <translation>В строке журнала запросов не удалось прочитать время.</translation>
    </message>
    <message>
        <source>The server sent the same page of its request log twice.</source>
        <translation>Сервер дважды прислал одну и ту же страницу журнала запросов.</translation>
    </message>
    <message>
        <source>This deployment serves no request log (HTTP %1).</source>
        <translation>Эта среда не отдаёт журнал запросов (HTTP %1).</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Too many attempts. Try again in %L1 s.</source>
        <translation>Слишком много попыток. Повторите через %L1 с.</translation>
    </message>
    <message numerus="yes">
        <source>running on %L1 of %Ln gateways</source>
        <translation>
            <numerusform>действует на %L1 из %Ln шлюза</numerusform>
            <numerusform>действует на %L1 из %Ln шлюзов</numerusform>
            <numerusform>действует на %L1 из %Ln шлюзов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Older rows of the audit log are missing: it did not end after %Ln pages.</source>
        <translation>
            <numerusform>Не хватает старых строк журнала аудита: он не закончился и после %Ln страницы.</numerusform>
            <numerusform>Не хватает старых строк журнала аудита: он не закончился и после %Ln страниц.</numerusform>
            <numerusform>Не хватает старых строк журнала аудита: он не закончился и после %Ln страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt; %1/s</source>
        <translation>&lt; %1/с</translation>
    </message>
    <message>
        <source>The server had answered as if the save had worked.</source>
        <translation>При этом сервер ответил так, будто сохранение удалось.</translation>
    </message>
    <message>
        <source>This account may not read the runtime policy, so the earlier sign-in is kept. To use this account anyway, sign out first.</source>
        <translation>У этой учётной записи нет права читать рабочую политику, поэтому сохранён прежний вход. Чтобы всё же использовать её, сначала выйдите.</translation>
    </message>
    <message>
        <source>A row of the server&apos;s list of gateways cannot be read.</source>
        <translation>Не удаётся прочитать строку в списке шлюзов сервера.</translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of the audit log cannot be read. A version after a gap may show changes that were made in the gap.</source>
        <translation>
            <numerusform>История неполная: не удаётся прочитать %Ln строку журнала аудита. Версия после пропуска может показывать изменения из пропущенных строк.</numerusform>
            <numerusform>История неполная: не удаётся прочитать %Ln строки журнала аудита. Версия после пропуска может показывать изменения из пропущенных строк.</numerusform>
            <numerusform>История неполная: не удаётся прочитать %Ln строк журнала аудита. Версия после пропуска может показывать изменения из пропущенных строк.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of this machine&apos;s record cannot be read.</source>
        <translation>
            <numerusform>История неполная: не удаётся прочитать %Ln запись на этом компьютере.</numerusform>
            <numerusform>История неполная: не удаётся прочитать %Ln записи на этом компьютере.</numerusform>
            <numerusform>История неполная: не удаётся прочитать %Ln записей на этом компьютере.</numerusform>
        </translation>
    </message>
    <message>
        <source>The system keychain is locked, or access to it was denied.</source>
        <translation>Системное хранилище ключей заблокировано, или в доступе к нему отказано.</translation>
    </message>
    <message>
        <source>This session has no system keychain.</source>
        <translation>В этом сеансе нет системного хранилища ключей.</translation>
    </message>
    <message>
        <source>The system keychain failed (%1).</source>
        <translation>Сбой системного хранилища ключей (%1).</translation>
    </message>
    <message>
        <source>The system keychain did not do as it was asked.</source>
        <translation>Системное хранилище ключей не выполнило запрос.</translation>
    </message>
    <message>
        <source>A row of the request log has no status or latency that can be read.</source>
        <translation>В строке журнала запросов не удаётся прочитать статус или задержку.</translation>
    </message>
    <message>
        <source>Several releases look like this, so the oldest is assumed. Choose the release.</source>
        <translation>Так выглядят несколько релизов, поэтому предполагается самый старый. Выберите релиз.</translation>
    </message>
    <message>
        <source>For more, turn the queue off (nothing is then limited or shed), add gateways, or upgrade Rolter.</source>
        <translation>Если этого мало, выключите очередь (тогда ничего не ограничивается и не отклоняется), добавьте шлюзы или обновите Rolter.</translation>
    </message>
    <message>
        <source>This release does not log requests that run out of targets, and its metrics do not rule them out. Build the twin from the metrics.</source>
        <translation>Этот релиз не пишет в журнал запросы, у которых закончились цели, а метрики их не исключают. Постройте двойник по метрикам.</translation>
    </message>
    <message>
        <source>newer than %1</source>
        <translation>новее %1</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln harmless save(s), forecasts of success were off by %1 points on average and by %2 at most.</source>
        <translation>
            <numerusform>За %Ln безвредное сохранение прогноз успешности ошибался в среднем на %1 п.&#xa0;п., самое большее — на %2.</numerusform>
            <numerusform>За %Ln безвредных сохранения прогноз успешности ошибался в среднем на %1 п.&#xa0;п., самое большее — на %2.</numerusform>
            <numerusform>За %Ln безвредных сохранений прогноз успешности ошибался в среднем на %1 п.&#xa0;п., самое большее — на %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The forecast had warned of %L1 of %Ln save(s) that did harm or were taken back.</source>
        <translation>
            <numerusform>Прогноз предупреждал о %L1 из %Ln вредного или отменённого сохранения.</numerusform>
            <numerusform>Прогноз предупреждал о %L1 из %Ln вредных или отменённых сохранений.</numerusform>
            <numerusform>Прогноз предупреждал о %L1 из %Ln вредных или отменённых сохранений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Being watched</source>
        <translation>Под наблюдением</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Без вреда</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>Вредит</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Откачено</translation>
    </message>
    <message>
        <source>Unrelated trouble</source>
        <translation>Другая причина</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>Requests take up to %1, so this short stretch of the log lacks the slow ones. Read a longer one, or build the twin from the metrics.</source>
        <translation>Запросы длятся до %1, поэтому в этом коротком отрезке журнала нет медленных. Прочитайте отрезок подлиннее или постройте двойник по метрикам.</translation>
    </message>
</context>
<context>
    <name>spillway::guard::Guard</name>
    <message>
        <source>Taking it back was cut short. Check which policy is in force.</source>
        <translation>Откат был прерван. Проверьте, какая политика действует.</translation>
    </message>
    <message>
        <source>The watch was cut short.</source>
        <translation>Наблюдение было прервано.</translation>
    </message>
    <message>
        <source>The last save is still being taken back. Wait for that.</source>
        <translation>Последнее сохранение ещё откатывается. Дождитесь окончания.</translation>
    </message>
    <message>
        <source>A later save ended the watch.</source>
        <translation>Более позднее сохранение завершило наблюдение.</translation>
    </message>
    <message>
        <source>Someone else saved meanwhile: %1.</source>
        <translation>Тем временем кто-то другой сохранил изменения: %1.</translation>
    </message>
    <message>
        <source>That replaces your change, so the watch has ended.</source>
        <translation>Это заменяет ваше изменение, поэтому наблюдение завершено.</translation>
    </message>
    <message>
        <source>You ended the watch early.</source>
        <translation>Вы завершили наблюдение досрочно.</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Новая попытка. %1</translation>
    </message>
    <message>
        <source>It could not be taken back. %1</source>
        <translation>Откатить не удалось. %1</translation>
    </message>
    <message>
        <source>Takes back the save of %1</source>
        <translation>Откат сохранения от %1</translation>
    </message>
    <message>
        <source>The save of %1 does harm. Taking it back…</source>
        <translation>Сохранение от %1 вредит. Идёт откат…</translation>
    </message>
    <message>
        <source>Taking back the save of %1…</source>
        <translation>Откат сохранения от %1…</translation>
    </message>
    <message>
        <source>Requests fare worse, but not because of the save of %1.</source>
        <translation>Запросы проходят хуже, но не из-за сохранения от %1.</translation>
    </message>
    <message>
        <source>Watching the save of %1 · %2 left</source>
        <translation>Наблюдение за сохранением от %1 · ещё %2</translation>
    </message>
    <message>
        <source>The save of %1 is not watched.</source>
        <translation>За сохранением от %1 наблюдения нет.</translation>
    </message>
    <message>
        <source>The save of %1 was taken back after %2.</source>
        <translation>Сохранение от %1 откачено через %2.</translation>
    </message>
    <message>
        <source>The save of %1 does harm.</source>
        <translation>Сохранение от %1 вредит.</translation>
    </message>
    <message>
        <source>The save of %1 did no harm.</source>
        <translation>Сохранение от %1 не навредило.</translation>
    </message>
    <message>
        <source>It is not known whether the save of %1 did harm.</source>
        <translation>Неизвестно, навредило ли сохранение от %1.</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::GatewaySource</name>
    <message>
        <source>Relayed by the control plane</source>
        <translation>Через сервер управления</translation>
    </message>
    <message>
        <source>From the gateways</source>
        <translation>Со шлюзов</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::PrometheusSource</name>
    <message>
        <source>From Prometheus</source>
        <translation>Из Prometheus</translation>
    </message>
    <message>
        <source>Prometheus at %1 has no current samples of the gateways.</source>
        <translation>В Prometheus на %1 нет свежих данных о шлюзах.</translation>
    </message>
    <message>
        <source>Prometheus gave only part of an answer, so gateways may be missing. %1</source>
        <translation>Prometheus дал неполный ответ, поэтому часть шлюзов может отсутствовать. %1</translation>
    </message>
    <message>
        <source>That range has too many samples to read one by one. Choose one of up to %1.</source>
        <translation>В этом периоде слишком много точек, чтобы читать их по одной. Выберите не более %1.</translation>
    </message>
</context>
<context>
    <name>spillway::monitor::prometheus::Client</name>
    <message>
        <source>%1 does not answer as Prometheus&apos;s HTTP API does. Check the address and its path, and whether a sign-in proxy stands in front of it.</source>
        <translation>%1 отвечает не так, как HTTP API Prometheus. Проверьте адрес и путь, а также нет ли перед ним прокси со входом.</translation>
    </message>
    <message>
        <source>Prometheus at %1 refused a query: %2</source>
        <translation>Prometheus на %1 отклонил запрос: %2</translation>
    </message>
    <message>
        <source>Prometheus at %1 has no %2 from the last hour. Check the selector, and that it scrapes the gateways.</source>
        <translation>В Prometheus на %1 нет %2 за последний час. Проверьте селектор и опрашивает ли он шлюзы.</translation>
    </message>
    <message>
        <source>Prometheus at %1 redirects, which Spillway never follows. Give the address that it leads to, or one that needs no sign-in page.</source>
        <translation>Prometheus на %1 перенаправляет запрос, а Spillway не следует перенаправлениям. Укажите конечный адрес или адрес без страницы входа.</translation>
    </message>
    <message>
        <source>The answer of Prometheus at %1 is too large. Choose fewer gateways with the selector.</source>
        <translation>Ответ Prometheus на %1 слишком велик. Выберите селектором меньше шлюзов.</translation>
    </message>
    <message>
        <source>Prometheus at %1 did not accept the token or password.</source>
        <translation>Prometheus на %1 не принял токен или пароль.</translation>
    </message>
    <message>
        <source>Prometheus at %1 needs a token, or a user name and a password.</source>
        <translation>Prometheus на %1 требует токен либо имя пользователя и пароль.</translation>
    </message>
    <message>
        <source>Prometheus at %1 is down or too busy (HTTP %2).</source>
        <translation>Prometheus на %1 не работает или перегружен (HTTP %2).</translation>
    </message>
    <message numerus="yes">
        <source>It scrapes %Ln gateway(s), every %1.</source>
        <translation>
            <numerusform>Он опрашивает %Ln шлюз с интервалом %1.</numerusform>
            <numerusform>Он опрашивает %Ln шлюза с интервалом %1.</numerusform>
            <numerusform>Он опрашивает %Ln шлюзов с интервалом %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It knows %Ln gateway(s), but has read none twice in the last five minutes.</source>
        <translation>
            <numerusform>Ему известен %Ln шлюз, но за последние пять минут ни один не был прочитан дважды.</numerusform>
            <numerusform>Ему известны %Ln шлюза, но за последние пять минут ни один не был прочитан дважды.</numerusform>
            <numerusform>Ему известны %Ln шлюзов, но за последние пять минут ни один не был прочитан дважды.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::AdviceBanners</name>
    <message>
        <source>Advice</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>Советы (%1)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::BackoffBars</name>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>сразу</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>Повтор %1</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Паузы</translation>
    </message>
    <message>
        <source>Retries %1–%2</source>
        <translation>Повторы %1–%2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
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
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Планировать на</translation>
    </message>
    <message>
        <source>× traffic</source>
        <translation>× трафик</translation>
    </message>
    <message>
        <source>today</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>never measured</source>
        <translation>не измерялось</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainDraft</name>
    <message>
        <source>The text cannot be read. Mend it first.</source>
        <translation>Текст не читается. Сначала исправьте его.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainFile</name>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Это не текст в UTF-8.</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>Не удалось открыть %1</translation>
    </message>
    <message>
        <source>The chain was not saved</source>
        <translation>Цепочка не сохранена</translation>
    </message>
    <message>
        <source>The editor&apos;s files have 1 MiB at most.</source>
        <translation>Редактор работает с файлами до 1 МиБ.</translation>
    </message>
    <message>
        <source>New chain</source>
        <translation>Новая цепочка</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainFiles</name>
    <message>
        <source>Overwrite the changed file?</source>
        <translation>Перезаписать изменённый файл?</translation>
    </message>
    <message>
        <source>Another program has changed %1 since your edits began. Its changes would be lost.</source>
        <translation>Пока вы вносили правки, другая программа изменила %1. Её изменения будут потеряны.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Open a chain</source>
        <translation>Открыть цепочку</translation>
    </message>
    <message>
        <source>Chains (*.yaml *.yml *.toml *.json)</source>
        <translation>Цепочки (*.yaml *.yml *.toml *.json)</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>Файл %1 изменился на диске.</translation>
    </message>
    <message>
        <source>Your edits are still here. Saving asks before it overwrites the file.</source>
        <translation>Ваши правки на месте. Перед перезаписью файла будет запрошено подтверждение.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Загрузить файл</translation>
    </message>
    <message>
        <source>%1 can no longer be read. Save to write it again.</source>
        <translation>Файл %1 больше не читается. Сохраните, чтобы записать его заново.</translation>
    </message>
    <message>
        <source>Save the chain</source>
        <translation>Сохранить цепочку</translation>
    </message>
    <message>
        <source>The chain was not saved</source>
        <translation>Цепочка не сохранена</translation>
    </message>
    <message>
        <source>Discard the unsaved edits?</source>
        <translation>Сбросить несохранённые правки?</translation>
    </message>
    <message>
        <source>Your edits of “%1” would be lost.</source>
        <translation>Ваши правки в «%1» будут потеряны.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Сбросить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainForm</name>
    <message>
        <source>Each try has its own deadline.</source>
        <translation>У каждой попытки свой срок.</translation>
    </message>
    <message>
        <source>One deadline covers all tries and waits.</source>
        <translation>Один срок на все попытки и паузы.</translation>
    </message>
    <message>
        <source>A keyed request can run twice.</source>
        <translation>Запрос с ключом может выполниться дважды.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Упорядочить</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Сдвинуть раньше</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Сдвинуть позже</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Not declared</source>
        <translation>Не объявлено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>A request passes these in turn. Drag one to move it.</source>
        <translation>Запрос проходит их по очереди. Перетащите, чтобы переставить.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Spillway has no form for this one. Edit it in the text.</source>
        <translation>Для этого в Spillway нет формы. Правьте в тексте.</translation>
    </message>
    <message>
        <source>The text has problems that no field here shows.</source>
        <translation>В тексте есть проблемы, которых не видно в этих полях.</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Показать в тексте</translation>
    </message>
    <message>
        <source>“%1” of this file</source>
        <translation>«%1» из этого файла</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainPreview</name>
    <message>
        <source>What this draft does</source>
        <translation>Эффект черновика</translation>
    </message>
    <message>
        <source>Scenario of the preview</source>
        <translation>Сценарий предпросмотра</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>В Лабораторию</translation>
    </message>
    <message>
        <source>Find a better chain…</source>
        <translation>Подобрать цепочку…</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (в Лаборатории)</translation>
    </message>
    <message>
        <source>The forecast appears once the chain has no problem.</source>
        <translation>Прогноз появится, когда в цепочке не останется проблем.</translation>
    </message>
    <message>
        <source>Simulated with the last valid draft.</source>
        <translation>Симуляция последнего корректного черновика.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainText</name>
    <message>
        <source>Chain YAML</source>
        <translation>YAML цепочки</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Ошибки и предупреждения</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1 · %2</source>
        <translation>Строка %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %Ln warning(s)</source>
        <translation>
            <numerusform>Ошибок нет, %Ln предупреждение</numerusform>
            <numerusform>Ошибок нет, %Ln предупреждения</numerusform>
            <numerusform>Ошибок нет, %Ln предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Показаны только первые %L1.</translation>
    </message>
    <message>
        <source>Valid, with no warnings</source>
        <translation>Ошибок и предупреждений нет</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainsScreen</name>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Роутер</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Run on the Test Gateway</source>
        <translation>Запустить в тестовом шлюзе</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Сбросить правки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln несохранённая правка</numerusform>
            <numerusform>%Ln несохранённые правки</numerusform>
            <numerusform>%Ln несохранённых правок</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · router “%2”, %3</source>
        <translation>%1 · роутер «%2», %3</translation>
    </message>
    <message>
        <source>Router: %1</source>
        <translation>Роутер: %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Ещё не в файле</translation>
    </message>
    <message>
        <source>Save a chain with problems?</source>
        <translation>Сохранить цепочку с проблемами?</translation>
    </message>
    <message>
        <source>Spillway&apos;s gateway would not load the file.</source>
        <translation>Шлюз Spillway не загрузит этот файл.</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Продолжить правку</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChartCard</name>
    <message>
        <source>Show all</source>
        <translation>Показать всё</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChartOrTable</name>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>%1 as a table</source>
        <translation>%1 в виде таблицы</translation>
    </message>
</context>
<context>
    <name>spillway::ui::CompareDialog</name>
    <message>
        <source>Compare deployments</source>
        <translation>Сравнение сред</translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation>%1 (продакшен)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Со средой</translation>
    </message>
    <message>
        <source>Load the second as draft</source>
        <translation>Вторую — в черновик</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Reading its policy…</source>
        <translation>Чтение её политики…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Войти…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::CompareTab</name>
    <message>
        <source>Simulating…</source>
        <translation>Симуляция…</translation>
    </message>
    <message>
        <source>Playing live…</source>
        <translation>Живой прогон…</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>Отчёт HTML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV of the seeds</source>
        <translation>CSV по сидам</translation>
    </message>
    <message>
        <source>CSV of the charts</source>
        <translation>CSV графиков</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Comparison</name>
    <message>
        <source>Show all settings</source>
        <translation>Все настройки</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Различий нет.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln setting(s) differ.</source>
        <translation>
            <numerusform>%Ln различие.</numerusform>
            <numerusform>%Ln различия.</numerusform>
            <numerusform>%Ln различий.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::CredentialsForm</name>
    <message>
        <source>Sign in with</source>
        <translation>Способ входа</translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation>Токен администратора</translation>
    </message>
    <message>
        <source>Email and password</source>
        <translation>Почта и пароль</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Kept in the system keychain, or in memory where there is none.</source>
        <translation>Хранится в системном хранилище ключей, а если его нет — в памяти.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Эл. почта</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Never stored.</source>
        <translation>Не сохраняется.</translation>
    </message>
    <message>
        <source>One-time code</source>
        <translation>Одноразовый код</translation>
    </message>
    <message>
        <source>Six digits from your authenticator app, or a recovery code.</source>
        <translation>Шесть цифр из приложения-аутентификатора или код восстановления.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>Enter your email.</source>
        <translation>Введите адрес почты.</translation>
    </message>
    <message>
        <source>Enter your password.</source>
        <translation>Введите пароль.</translation>
    </message>
    <message>
        <source>Enter the code.</source>
        <translation>Введите код.</translation>
    </message>
    <message>
        <source>Enter the token.</source>
        <translation>Введите токен.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentDialog</name>
    <message>
        <source>There is no readable file at this path.</source>
        <translation>По этому пути нет доступного для чтения файла.</translation>
    </message>
    <message>
        <source>Add deployment</source>
        <translation>Добавить среду</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>This is production</source>
        <translation>Это продакшен</translation>
    </message>
    <message>
        <source>Send my token or password to this address unencrypted</source>
        <translation>Отправлять токен или пароль на этот адрес без шифрования</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>Свой CA</translation>
    </message>
    <message>
        <source>A PEM file, trusted beside the system&apos;s authorities.</source>
        <translation>Файл PEM; дополняет системные центры сертификации.</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Клиентский сертификат</translation>
    </message>
    <message>
        <source>A PEM file, if the server asks for one.</source>
        <translation>Файл PEM, если сервер его требует.</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Клиентский ключ</translation>
    </message>
    <message>
        <source>Not needed if the certificate&apos;s file holds it.</source>
        <translation>Не нужен, если он есть в файле сертификата.</translation>
    </message>
    <message>
        <source>Gateway addresses</source>
        <translation>Адреса шлюзов</translation>
    </message>
    <message>
        <source>One a line, for Monitor. With none, it reads the one gateway that the control plane relays. No token is sent to them.</source>
        <translation>По одному в строке, для экрана «Мониторинг». Без них читается один шлюз — через сервер управления. Токен шлюзам не отправляется.</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.cer *.key)</source>
        <translation>Файлы PEM (*.pem *.crt *.cer *.key)</translation>
    </message>
    <message>
        <source>Spillway will use %1</source>
        <translation>Spillway будет использовать %1</translation>
    </message>
    <message>
        <source>Of the control plane, which listens on port 4001 by default.</source>
        <translation>Адрес сервера управления; его порт по умолчанию — 4001.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Запрос к %1…</translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation>Для этой учётной записи нужен ещё одноразовый код.</translation>
    </message>
    <message>
        <source>Enter it, then test or save again.</source>
        <translation>Введите его и повторите проверку или сохранение.</translation>
    </message>
    <message>
        <source>This role may read the policy but not change it.</source>
        <translation>Эта роль может читать политику, но не менять её.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключено</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Подключено: %1</translation>
    </message>
    <message>
        <source>Use that address</source>
        <translation>Указать этот адрес</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live gateway(s).</source>
        <translation>
            <numerusform>%Ln активный шлюз.</numerusform>
            <numerusform>%Ln активных шлюза.</numerusform>
            <numerusform>%Ln активных шлюзов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Address %L1: %2</source>
        <translation>Адрес %L1: %2</translation>
    </message>
    <message>
        <source>Certificates, monitoring and release</source>
        <translation>Сертификаты, мониторинг и релиз</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation>Среды</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Встроенная</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Продакшен</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation>Не удалено</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Spillway forgets its settings, its token and any unsaved draft. The server is not touched.</source>
        <translation>Spillway забудет её настройки, токен и несохранённый черновик. Сервер это не затронет.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DrillDown</name>
    <message>
        <source>The config cannot be read, so cooldowns and breakers are not known.</source>
        <translation>Конфигурация недоступна, поэтому карантины и предохранители неизвестны.</translation>
    </message>
    <message>
        <source>A target that fails is parked for at least %1.</source>
        <translation>Отказавшая цель уходит в карантин не меньше чем на %1.</translation>
    </message>
    <message>
        <source>Cooldowns are off.</source>
        <translation>Карантин выключен.</translation>
    </message>
    <message numerus="yes">
        <source>A breaker opens for %1 after %Ln failure(s) in a row.</source>
        <translation>
            <numerusform>Предохранитель размыкается на %1 после %Ln отказа подряд.</numerusform>
            <numerusform>Предохранитель размыкается на %1 после %Ln отказов подряд.</numerusform>
            <numerusform>Предохранитель размыкается на %1 после %Ln отказов подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Breakers are off.</source>
        <translation>Предохранители выключены.</translation>
    </message>
    <message>
        <source>Route “%1”</source>
        <translation>Маршрут «%1»</translation>
    </message>
    <message>
        <source>Provider “%1”</source>
        <translation>Провайдер «%1»</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed or shed</source>
        <translation>Ошибка или отклонено</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Предохранитель</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1 (standby)</source>
        <translation>%1 (резерв)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::DrillsTab</name>
    <message>
        <source>Drills</source>
        <translation>Учения</translation>
    </message>
    <message>
        <source>Each trouble lasts, in place of passing faults. Click a row to open it in Compare.</source>
        <translation>Каждый сбой длится постоянно и заменяет временные. Щелчок откроет строку на вкладке «Сравнить».</translation>
    </message>
    <message>
        <source>Results are on their way.</source>
        <translation>Результаты скоро появятся.</translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation>Нажмите «Запустить».</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>Отчёт HTML</translation>
    </message>
    <message>
        <source>JSON of the drills</source>
        <translation>JSON учений</translation>
    </message>
    <message>
        <source>JSON of the capacity</source>
        <translation>JSON ёмкости</translation>
    </message>
    <message>
        <source>Drilling…</source>
        <translation>Идут учения…</translation>
    </message>
    <message>
        <source>Measuring capacity…</source>
        <translation>Измерение ёмкости…</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>Проверка мер…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ExportMenu</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Экспорт результатов</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FatesCard</name>
    <message>
        <source>What became of every request</source>
        <translation>Что стало с каждым запросом</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Answered by a provider or from the cache.</source>
        <translation>Ответ получен от провайдера или из кеша.</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>The queue was full, or the wait for a place timed out.</source>
        <translation>Очередь была полна, или истекло ожидание места.</translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation>Сбои провайдера</translation>
    </message>
    <message>
        <source>An error status, no response, or a response that broke off.</source>
        <translation>Статус ошибки, отсутствие ответа или оборванный ответ.</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Нет цели</translation>
    </message>
    <message>
        <source>Every target had failed or was parked. Only Rolter 0.1.0 sets these apart, by counting them nowhere.</source>
        <translation>Все цели отказали или были в карантине. Отдельно они видны только в Rolter 0.1.0, который их нигде не считает.</translation>
    </message>
    <message>
        <source>Caller left</source>
        <translation>Клиент ушёл</translation>
    </message>
    <message>
        <source>The caller gave up before the end of the response.</source>
        <translation>Клиент ушёл, не дождавшись конца ответа.</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Не допущены</translation>
    </message>
    <message>
        <source>Refused for a key, a budget or a rate limit, as malformed or for an unknown model. They count neither for nor against success.</source>
        <translation>Отказ из-за ключа, бюджета, лимита частоты, неверного формата или неизвестной модели. На долю успеха они не влияют.</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Ещё открыты</translation>
    </message>
    <message>
        <source>How many more requests are open than before.</source>
        <translation>На сколько открытых запросов стало больше.</translation>
    </message>
    <message>
        <source>The readings do not tell.</source>
        <translation>По показаниям этого не узнать.</translation>
    </message>
    <message>
        <source>Arrived in %1: %2. “≈” marks what is derived rather than counted, and “?” what is not known.</source>
        <translation>Поступило за %1: %2. «≈» означает вычисленное, а не подсчитанное, «?» — неизвестное.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FigureTable</name>
    <message>
        <source>Enter opens the row.</source>
        <translation>Enter открывает строку.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FileExport</name>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Ничего не записано</translation>
    </message>
    <message>
        <source>Write over the file?</source>
        <translation>Перезаписать файл?</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 уже существует.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Write over it</source>
        <translation>Перезаписать</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FileField</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Browse: %1</source>
        <translation>Обзор: %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Forecast</name>
    <message>
        <source>%1, simulated</source>
        <translation>%1, симуляция</translation>
    </message>
    <message>
        <source>%1, live</source>
        <translation>%1, вживую</translation>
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
        <translation>SLO не задан</translation>
    </message>
    <message>
        <source>✓ The saved policy meets the objective</source>
        <translation>✓ Сохранённая политика выполняет SLO</translation>
    </message>
    <message>
        <source>✕ The saved policy misses the objective</source>
        <translation>✕ Сохранённая политика нарушает SLO</translation>
    </message>
    <message>
        <source>✓ The chain meets the objective</source>
        <translation>✓ Цепочка выполняет SLO</translation>
    </message>
    <message>
        <source>✕ The chain misses the objective</source>
        <translation>✕ Цепочка нарушает SLO</translation>
    </message>
    <message>
        <source>✓ The draft meets the objective</source>
        <translation>✓ Черновик выполняет SLO</translation>
    </message>
    <message>
        <source>✕ The draft misses the objective</source>
        <translation>✕ Черновик нарушает SLO</translation>
    </message>
    <message numerus="yes">
        <source>in %L1 of %Ln seed(s)</source>
        <translation>
            <numerusform>на %L1 из %Ln сида</numerusform>
            <numerusform>на %L1 из %Ln сидов</numerusform>
            <numerusform>на %L1 из %Ln сидов</numerusform>
        </translation>
    </message>
    <message>
        <source>in one live run</source>
        <translation>в одном живом прогоне</translation>
    </message>
    <message>
        <source>? The saved policy is not shown to meet the objective</source>
        <translation>? Для сохранённой политики SLO не подтверждён</translation>
    </message>
    <message>
        <source>? The chain is not shown to meet the objective</source>
        <translation>? Для цепочки SLO не подтверждён</translation>
    </message>
    <message>
        <source>? The draft is not shown to meet the objective</source>
        <translation>? Для черновика SLO не подтверждён</translation>
    </message>
    <message>
        <source>Modelled on Rolter %1.</source>
        <translation>Смоделировано по Rolter %1.</translation>
    </message>
    <message>
        <source>Modelled on Rolter&apos;s manual, which is %1.</source>
        <translation>Смоделировано по руководству Rolter, которое %1.</translation>
    </message>
    <message>
        <source>That is the scenario&apos;s release. The deployment&apos;s is not known.</source>
        <translation>Это релиз сценария. Релиз среды неизвестен.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ForecastView</name>
    <message>
        <source>As saved</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Success over time</source>
        <translation>Успешность по времени</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Симуляция…</translation>
    </message>
    <message>
        <source>Success: saved dashed, draft solid</source>
        <translation>Успешность: пунктир — сейчас, линия — черновик</translation>
    </message>
</context>
<context>
    <name>spillway::ui::FormModel</name>
    <message>
        <source>Enter a whole number.</source>
        <translation>Введите целое число.</translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation>Введите число, например %1.</translation>
    </message>
    <message>
        <source>Enter a number above 0 and up to 100, like %1.</source>
        <translation>Введите число больше 0 и не больше 100, например %1.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Enter a time, like %1 or 1m30s.</source>
        <translation>Введите время, например %1 или 1m30s.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>There is none to choose yet. Add one first.</source>
        <translation>Выбирать пока не из чего: сначала добавьте вариант.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Выберите вариант.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Enter a number from 0 to 100, like %1.</source>
        <translation>Введите число от 0 до 100, например %1.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaySource</name>
    <message>
        <source>Run this file with “spillwayctl gateway”.</source>
        <translation>Запустите этот файл через «spillwayctl gateway».</translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation>Чтение политики среды «%1»…</translation>
    </message>
    <message>
        <source>The policy of “%1” cannot be read.</source>
        <translation>Не удалось прочитать политику среды «%1».</translation>
    </message>
    <message>
        <source>It is not known which release “%1” runs.</source>
        <translation>Неизвестно, какой релиз работает в среде «%1».</translation>
    </message>
    <message>
        <source>Releases queue and retry differently, so the test gateway does not guess.</source>
        <translation>Очереди и повторы в релизах работают по-разному, поэтому тестовый шлюз не угадывает.</translation>
    </message>
    <message>
        <source>The draft has a problem, so the last valid draft is used.</source>
        <translation>В черновике есть ошибка, поэтому используется последний корректный.</translation>
    </message>
    <message>
        <source>Mend it in Performance Tuning, and the gateway follows.</source>
        <translation>Исправьте её на экране «Тюнинг», и шлюз подхватит изменения.</translation>
    </message>
    <message>
        <source>Choose a rolter.toml.</source>
        <translation>Выберите rolter.toml.</translation>
    </message>
    <message>
        <source>Scripted providers stand in for its own, until you say otherwise.</source>
        <translation>Его провайдеров заменяют заглушки, пока вы не решите иначе.</translation>
    </message>
    <message>
        <source>%1 has errors, so its last valid version is used.</source>
        <translation>В %1 есть ошибки, поэтому используется последняя корректная версия.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>Не удалось использовать %1.</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>Примечания к %1</translation>
    </message>
    <message>
        <source>The chain has errors, so its last valid text is used.</source>
        <translation>В цепочке есть ошибки, поэтому используется последний корректный текст.</translation>
    </message>
    <message numerus="yes">
        <source>The test gateway takes %Ln upstream(s) at most.</source>
        <translation>
            <numerusform>У тестового шлюза может быть не более %Ln апстрима.</numerusform>
            <numerusform>У тестового шлюза может быть не более %Ln апстримов.</numerusform>
            <numerusform>У тестового шлюза может быть не более %Ln апстримов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draft for “%1”.</source>
        <translation>Черновик для среды «%1».</translation>
    </message>
    <message>
        <source>The saved policy of “%1”.</source>
        <translation>Сохранённая политика среды «%1».</translation>
    </message>
    <message>
        <source>The routes of %1.</source>
        <translation>Маршруты из %1.</translation>
    </message>
    <message>
        <source>This is a Turna configuration, not a rolter.toml. Open it as a middleware chain.</source>
        <translation>Это конфигурация Turna, а не rolter.toml. Откройте её как цепочку middleware.</translation>
    </message>
    <message>
        <source>The draft of “%1”, from Chains.</source>
        <translation>Черновик «%1» с экрана «Цепочки».</translation>
    </message>
    <message>
        <source>The chain has errors. Mend them in Chains to run it.</source>
        <translation>В цепочке есть ошибки. Чтобы запустить её, исправьте их на экране «Цепочки».</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysCard</name>
    <message>
        <source>Silent since %1</source>
        <translation>Молчит с %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Актуален</translation>
    </message>
    <message>
        <source>Waiting for the change</source>
        <translation>Ждёт изменения</translation>
    </message>
    <message>
        <source>Treated as honouring Workers. %1</source>
        <translation>Считается, что настройка «Воркеры» действует. %1</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Шлюзы</translation>
    </message>
    <message>
        <source>Copy curl command</source>
        <translation>Копировать curl</translation>
    </message>
    <message>
        <source>Another copy of Spillway runs this sandbox. It serves the model “demo”.</source>
        <translation>Эта песочница запущена другим экземпляром Spillway. Она обслуживает модель «demo».</translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway serves the model “demo” here, without a key.</source>
        <translation>По этому адресу шлюз песочницы обслуживает модель «demo», без ключа.</translation>
    </message>
    <message>
        <source>Their versions are not known while there is no connection.</source>
        <translation>Пока нет соединения, их версии неизвестны.</translation>
    </message>
    <message>
        <source>No live gateway is listed. One is listed once it polls this control plane with ROLTER_NODE_ID or HOSTNAME set.</source>
        <translation>Активных шлюзов нет. Шлюз появится в списке, когда опросит этот сервер управления с заданной переменной ROLTER_NODE_ID или HOSTNAME.</translation>
    </message>
    <message>
        <source>%1 (draining)</source>
        <translation>%1 (выводится из работы)</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>версия %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Gone without confirming the change</source>
        <translation>Пропал, не подтвердив изменение</translation>
    </message>
    <message>
        <source>Treated as Rolter %1. %2</source>
        <translation>Считается, что это Rolter %1. %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysPanel</name>
    <message>
        <source>Gateways</source>
        <translation>Шлюзы</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Шлюз</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Succeed</source>
        <translation>Успех</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Открытые запросы</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Show gateways</source>
        <translation>Показать шлюзы</translation>
    </message>
    <message>
        <source>Hide gateways</source>
        <translation>Скрыть шлюзы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running version %1</source>
        <translation>
            <numerusform>%Ln с версией %1</numerusform>
            <numerusform>%Ln с версией %1</numerusform>
            <numerusform>%Ln с версией %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <translation>
            <numerusform>%Ln работает</numerusform>
            <numerusform>%Ln работают</numerusform>
            <numerusform>%Ln работают</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not read</source>
        <translation>
            <numerusform>%Ln не прочитан</numerusform>
            <numerusform>%Ln не прочитаны</numerusform>
            <numerusform>%Ln не прочитаны</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Не прочитан</translation>
    </message>
    <message>
        <source>Restarted %1</source>
        <translation>Перезапущен %1</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Отвечает</translation>
    </message>
</context>
<context>
    <name>spillway::ui::GuardBar</name>
    <message>
        <source>Your change is a draft again, and the old policy is back (%1).</source>
        <translation>Ваше изменение снова в черновике, старая политика возвращена (%1).</translation>
    </message>
    <message>
        <source>Open Monitor</source>
        <translation>Открыть мониторинг</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Revert anyway</source>
        <translation>Всё равно откатить</translation>
    </message>
    <message>
        <source>Revert now</source>
        <translation>Откатить сейчас</translation>
    </message>
</context>
<context>
    <name>spillway::ui::HelpWindow</name>
    <message>
        <source>Spillway&apos;s manual</source>
        <translation>Руководство Spillway</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Найти на странице</translation>
    </message>
    <message>
        <source>It is not on this page.</source>
        <translation>На этой странице не найдено.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Экспорт CSV…</translation>
    </message>
    <message>
        <source>Compare deployments…</source>
        <translation>Сравнить среды…</translation>
    </message>
    <message>
        <source>Load as draft</source>
        <translation>В черновик</translation>
    </message>
    <message>
        <source>Undo this change…</source>
        <translation>Отменить изменение…</translation>
    </message>
    <message>
        <source>Review: undo this change</source>
        <translation>Просмотр: отмена изменения</translation>
    </message>
    <message>
        <source>Revert to this version…</source>
        <translation>Откатить к этой версии…</translation>
    </message>
    <message>
        <source>Review: revert to %1</source>
        <translation>Просмотр: откат к версии от %1</translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation>Версий пока нет</translation>
    </message>
    <message>
        <source>Save a change in Performance Tuning, and it shows here.</source>
        <translation>Сохраните изменение на экране «Тюнинг», и оно появится здесь.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Чтение истории…</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>Действует</translation>
    </message>
    <message>
        <source>Two versions compared</source>
        <translation>Сравнение двух версий</translation>
    </message>
    <message>
        <source>From the older to the newer.</source>
        <translation>От старой к новой.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Стало</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Replace your draft?</source>
        <translation>Заменить черновик?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Replace draft</source>
        <translation>Заменить черновик</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Select one to see its change, or two with Ctrl or Shift to compare them.</source>
        <translation>Выберите одну, чтобы увидеть изменение, или две с Ctrl или Shift, чтобы сравнить.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln версия</numerusform>
            <numerusform>%Ln версии</numerusform>
            <numerusform>%Ln версий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln unsaved setting(s). Undo in Performance Tuning brings it back.</source>
        <translation>
            <numerusform>В нём %Ln несохранённая правка. Его вернёт команда «Отменить» на экране «Тюнинг».</numerusform>
            <numerusform>В нём %Ln несохранённые правки. Его вернёт команда «Отменить» на экране «Тюнинг».</numerusform>
            <numerusform>В нём %Ln несохранённых правок. Его вернёт команда «Отменить» на экране «Тюнинг».</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s audit log is still being read. So far, this is only what this machine has seen.</source>
        <translation>Журнал аудита сервера ещё читается. Пока здесь только то, что видел этот компьютер.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Ранее</translation>
    </message>
    <message>
        <source>What came before is not known</source>
        <translation>Что было раньше, неизвестно</translation>
    </message>
    <message>
        <source>Saved without a change</source>
        <translation>Сохранено без изменений</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>Было → стало</translation>
    </message>
    <message>
        <source>Who changed the policy, when and why, and what came of it.</source>
        <translation>Кто, когда и зачем менял политику и что из этого вышло.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
</context>
<context>
    <name>spillway::ui::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::KeptTwin</name>
    <message>
        <source>The twin was not refreshed. %1</source>
        <translation>Двойник не обновлён. %1</translation>
    </message>
    <message>
        <source>The kept twin cannot be read. %1</source>
        <translation>Не удаётся прочитать сохранённого двойника. %1</translation>
    </message>
    <message>
        <source>Its age is not known.</source>
        <translation>Его возраст неизвестен.</translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln day(s) ago.</source>
        <translation>
            <numerusform>Измерено %Ln день назад.</numerusform>
            <numerusform>Измерено %Ln дня назад.</numerusform>
            <numerusform>Измерено %Ln дней назад.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln hour(s) ago.</source>
        <translation>
            <numerusform>Измерено %Ln час назад.</numerusform>
            <numerusform>Измерено %Ln часа назад.</numerusform>
            <numerusform>Измерено %Ln часов назад.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln minute(s) ago.</source>
        <translation>
            <numerusform>Измерено %Ln минуту назад.</numerusform>
            <numerusform>Измерено %Ln минуты назад.</numerusform>
            <numerusform>Измерено %Ln минут назад.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured just now.</source>
        <translation>Измерено только что.</translation>
    </message>
    <message>
        <source>The twin&apos;s file is not up to date. Spillway keeps trying.</source>
        <translation>Файл двойника не обновлён. Spillway продолжает попытки.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::KeyFigures</name>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Открытые запросы</translation>
    </message>
    <message>
        <source>no readings</source>
        <translation>нет показаний</translation>
    </message>
    <message>
        <source>retries %1</source>
        <translation>повторы %1</translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation>SLO %1</translation>
    </message>
    <message>
        <source>no objective</source>
        <translation>SLO не задан</translation>
    </message>
    <message>
        <source>usually %1</source>
        <translation>обычно %1</translation>
    </message>
    <message>
        <source>no calm seen yet</source>
        <translation>норма пока неизвестна</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabScreen</name>
    <message>
        <source>Lab</source>
        <translation>Лаборатория</translation>
    </message>
    <message>
        <source>The same traffic and faults, under each policy.</source>
        <translation>Одни и те же трафик и сбои для каждой политики.</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>Не удалось открыть %1.</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Релиз…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Find a better policy…</source>
        <translation>Подобрать политику…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Sweep a field…</source>
        <translation>Перебор поля…</translation>
    </message>
    <message>
        <source>Check live…</source>
        <translation>Живой прогон…</translation>
    </message>
    <message>
        <source>an unsaved scenario</source>
        <translation>несохранённый сценарий</translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation>В редактор</translation>
    </message>
    <message>
        <source>The draft has a problem, so its last valid values run.</source>
        <translation>В черновике есть ошибка, поэтому взяты последние корректные значения.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Which release?</source>
        <translation>Какой релиз?</translation>
    </message>
    <message>
        <source>The draft has the new values. Nothing has been saved.</source>
        <translation>Новые значения перенесены в черновик. Ничего не сохранено.</translation>
    </message>
    <message numerus="yes">
        <source>The scenario has %Ln problem(s)</source>
        <translation>
            <numerusform>В сценарии %Ln ошибка</numerusform>
            <numerusform>В сценарии %Ln ошибки</numerusform>
            <numerusform>В сценарии %Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of the Lab</source>
        <translation>Разделы лаборатории</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Drills and capacity</source>
        <translation>Учения и ёмкость</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>Учение: %1</translation>
    </message>
    <message>
        <source>Edit as a scenario</source>
        <translation>Править как сценарий</translation>
    </message>
    <message>
        <source>Back to the drills</source>
        <translation>Назад к учениям</translation>
    </message>
    <message>
        <source>The traffic multiplier has a problem</source>
        <translation>Проблема в множителе трафика</translation>
    </message>
    <message>
        <source>The chain has a problem</source>
        <translation>Проблема в цепочке</translation>
    </message>
    <message>
        <source>It must be valid once before it can run.</source>
        <translation>Для запуска она должна хотя бы раз пройти проверку.</translation>
    </message>
    <message>
        <source>Find a better chain…</source>
        <translation>Подобрать цепочку…</translation>
    </message>
    <message>
        <source>✓ The twin matches.</source>
        <translation>✓ Двойник совпадает.</translation>
    </message>
    <message>
        <source>✕ The twin does not match.</source>
        <translation>✕ Двойник не совпадает.</translation>
    </message>
    <message>
        <source>The open chain is “%1”.</source>
        <translation>Открыта цепочка «%1».</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabelTable</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>spillway::ui::LiveDialog</name>
    <message>
        <source>Check live</source>
        <translation>Живой прогон</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Шлюз</translation>
    </message>
    <message>
        <source>Embedded, with the policy</source>
        <translation>Встроенный, с политикой</translation>
    </message>
    <message>
        <source>My rolter program</source>
        <translation>Моя программа rolter</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>It is started on loopback without your environment, and stopped afterwards.</source>
        <translation>Запускается на loopback без ваших переменных окружения и затем останавливается.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>times real time</source>
        <translation>× реальное время</translation>
    </message>
    <message>
        <source>Play “%1” too</source>
        <translation>Прогнать также «%1»</translation>
    </message>
    <message>
        <source>Plays one seed over real connections on this machine, with scripted providers, and shows it beside the simulation. Nothing reaches your deployment.</source>
        <translation>Прогоняет один сид через настоящие соединения на этом компьютере, с заглушками провайдеров, и показывает его рядом с симуляцией. В вашу среду ничего не отправляется.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>This takes %1, and then as long as requests stay open.</source>
        <translation>Это займёт %1 плюс время на завершение открытых запросов.</translation>
    </message>
    <message>
        <source>Choose a program that you may run.</source>
        <translation>Выберите программу, которую вам разрешено запускать.</translation>
    </message>
    <message>
        <source>Play the others too</source>
        <translation>Прогнать и остальные</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Performance Tuning</source>
        <translation>Тюнинг</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тестирование</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Лаборатория</translation>
    </message>
    <message>
        <source>Test Gateway</source>
        <translation>Тестовый шлюз</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>Наблюдение</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Мониторинг</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Keep draft</source>
        <translation>Оставить черновик</translation>
    </message>
    <message>
        <source>Leave with unsaved edits?</source>
        <translation>Уйти, не сохранив правки?</translation>
    </message>
    <message>
        <source>Switch deployment with unsaved edits?</source>
        <translation>Сменить среду, не сохранив правки?</translation>
    </message>
    <message>
        <source>Reload with unsaved edits?</source>
        <translation>Обновить, не сохранив правки?</translation>
    </message>
    <message>
        <source>Quit with unsaved edits?</source>
        <translation>Выйти, не сохранив правки?</translation>
    </message>
    <message>
        <source>PRODUCTION · %1 · %2</source>
        <translation>ПРОДАКШЕН · %1 · %2</translation>
    </message>
    <message>
        <source>A kept draft waits here for you, and changes nothing until you save it.</source>
        <translation>Оставленный черновик дождётся вас и ничего не изменит, пока вы его не сохраните.</translation>
    </message>
    <message>
        <source>These edits would be lost.</source>
        <translation>Эти правки будут потеряны.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This is a sandbox on your machine, so try anything.</source>
        <translation>Это песочница на вашем компьютере — пробуйте что угодно.</translation>
    </message>
    <message>
        <source>Change a value and watch the forecast, or let the Lab find a better policy. Add your own Rolter in the menu at the top left.</source>
        <translation>Измените значение и следите за прогнозом или подберите политику получше в Лаборатории. Свой Rolter можно добавить в меню слева вверху.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>Quit during the watch?</source>
        <translation>Выйти во время наблюдения?</translation>
    </message>
    <message>
        <source>Switch deployment during the watch?</source>
        <translation>Сменить среду во время наблюдения?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Switch anyway</source>
        <translation>Всё равно сменить</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Страница руководства</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MiddlewarePanel</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Has no effect now</source>
        <translation>Сейчас не действует</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>Было: %1</translation>
    </message>
    <message>
        <source>%1 · was %2</source>
        <translation>%1 · было %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorCharts</name>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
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
        <translation>Первый токен, p99</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешность</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>Why requests were lost</source>
        <translation>Почему терялись запросы</translation>
    </message>
    <message>
        <source>Caller left</source>
        <translation>Клиент ушёл</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation>Сбои провайдера</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Нет цели</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Не допущены</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Queue and workers</source>
        <translation>Очередь и воркеры</translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation>Открытые запросы</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation>Занятые воркеры</translation>
    </message>
    <message>
        <source>Cooldowns and breakers, of all providers</source>
        <translation>Карантины и предохранители всех провайдеров</translation>
    </message>
    <message>
        <source>Cooldowns begun</source>
        <translation>Начато карантинов</translation>
    </message>
    <message>
        <source>Breakers opened</source>
        <translation>Разомкнуто предохранителей</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>Never served</source>
        <translation>Не обслужено</translation>
    </message>
    <message>
        <source>This release does not show its queues.</source>
        <translation>Этот релиз не показывает свои очереди.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorScreen</name>
    <message>
        <source>Monitor</source>
        <translation>Мониторинг</translation>
    </message>
    <message>
        <source>Review: revert the last save</source>
        <translation>Просмотр: откат последнего сохранения</translation>
    </message>
    <message>
        <source>Rehearse this traffic</source>
        <translation>Прогнать этот трафик</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the gateways&apos; metrics…</source>
        <translation>Чтение метрик шлюзов…</translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics can be read</source>
        <translation>Не удаётся прочитать метрики ни одного шлюза</translation>
    </message>
    <message>
        <source>No save has been seen yet.</source>
        <translation>Сохранений пока не замечено.</translation>
    </message>
    <message>
        <source>Last save %1</source>
        <translation>Сохранено %1</translation>
    </message>
    <message>
        <source>Last save %1, made elsewhere</source>
        <translation>Сохранено %1, извне</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>За 5 минут</translation>
    </message>
    <message>
        <source>Last 20 minutes</source>
        <translation>Последние 20 минут</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>За час</translation>
    </message>
    <message>
        <source>Last 6 hours</source>
        <translation>За 6 часов</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>За 24 часа</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Последние 7 дней</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>Откатить…</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Источники…</translation>
    </message>
    <message>
        <source>Objective…</source>
        <translation>SLO…</translation>
    </message>
    <message>
        <source>Traffic, latency and queues</source>
        <translation>Трафик, задержка и очереди</translation>
    </message>
    <message>
        <source>Show charts</source>
        <translation>Показать графики</translation>
    </message>
    <message>
        <source>Hide charts</source>
        <translation>Скрыть графики</translation>
    </message>
    <message>
        <source>Past range…</source>
        <translation>Прошлый период…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено %1</translation>
    </message>
    <message>
        <source>Past range</source>
        <translation>Прошлый период</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln gateway(s)</source>
        <translation>
            <numerusform>%1 из %Ln шлюза</numerusform>
            <numerusform>%1 из %Ln шлюзов</numerusform>
            <numerusform>%1 из %Ln шлюзов</numerusform>
        </translation>
    </message>
    <message>
        <source>Below: from %1 to %2</source>
        <translation>Ниже: с %1 по %2</translation>
    </message>
    <message>
        <source>This range cannot be read.</source>
        <translation>Не удаётся прочитать этот период.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Spillway needs the gateways&apos; addresses, or a Prometheus that scrapes them. It keeps trying.</source>
        <translation>Spillway нужны адреса шлюзов или Prometheus, который их опрашивает. Попытки продолжаются.</translation>
    </message>
    <message>
        <source>Set the sources…</source>
        <translation>Указать источники…</translation>
    </message>
    <message>
        <source>Rehearse this stretch</source>
        <translation>Прогнать отрезок</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorTables</name>
    <message>
        <source>lowest %1</source>
        <translation>минимум %1</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Маршруты</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Провайдеры</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Succeed</source>
        <translation>Успех</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Success over time</source>
        <translation>Успешность по времени</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Провайдер</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Занято</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>The readings do not tell.</source>
        <translation>По показаниям этого не узнать.</translation>
    </message>
    <message>
        <source>The readings show none.</source>
        <translation>В показаниях их нет.</translation>
    </message>
    <message>
        <source>Requests were lost that the metrics do not assign to a route.</source>
        <translation>Потеряны запросы, которые метрики не относят ни к одному маршруту.</translation>
    </message>
    <message>
        <source>Derived: the metrics do not say whose these losses are.</source>
        <translation>Вычислено: метрики не говорят, чьи это потери.</translation>
    </message>
    <message>
        <source>This release does not show its queues.</source>
        <translation>Этот релиз не показывает свои очереди.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation>Занятые воркеры</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorView</name>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>objective missed</source>
        <translation>SLO нарушен</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>перезапуск</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>не прочитано</translation>
    </message>
    <message>
        <source>a gateway is missing</source>
        <translation>нет данных одного из шлюзов</translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorWording</name>
    <message>
        <source>over %1</source>
        <translation>более %1</translation>
    </message>
    <message>
        <source>objective %1, p99 within %2</source>
        <translation>SLO %1, p99 до %2</translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation>SLO %1</translation>
    </message>
    <message>
        <source>%1, first token within %2</source>
        <translation>%1, первый токен до %2</translation>
    </message>
    <message>
        <source>The breaker is off, or the control plane does not tell its state.</source>
        <translation>Предохранитель выключен, или сервер управления не сообщает его состояние.</translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation>Предохранитель замкнут</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>Разомкнут</translation>
    </message>
    <message>
        <source>Breaker half open</source>
        <translation>Предохранитель полуразомкнут</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ObjectiveDialog</name>
    <message>
        <source>Objective of “%1”</source>
        <translation>SLO для «%1»</translation>
    </message>
    <message>
        <source>Requests that must succeed</source>
        <translation>Требуемая доля успешных запросов</translation>
    </message>
    <message>
        <source>It holds for each route too. Empty means 99%.</source>
        <translation>Действует и для каждого маршрута. Пустое поле означает 99%.</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>Such as 8s or 500ms. Empty means that latency is not judged.</source>
        <translation>Например, 8s или 500ms. Если поле пустое, задержка не оценивается.</translation>
    </message>
    <message>
        <source>First token, p99</source>
        <translation>Первый токен, p99</translation>
    </message>
    <message>
        <source>The same, until the response begins.</source>
        <translation>То же, но до начала ответа.</translation>
    </message>
    <message>
        <source>Monitor judges the deployment by this. It is kept on this machine and changes nothing on the server.</source>
        <translation>По нему мониторинг оценивает среду. Он хранится на этом компьютере и ничего не меняет на сервере.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::OrderCard</name>
    <message>
        <source>%1, number %2 of %3. Ctrl+Left and Ctrl+Right move it.</source>
        <translation>%1, номер %2 из %3. Ctrl+Влево и Ctrl+Вправо перемещают.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Add a middleware</source>
        <translation>Добавить middleware</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::OutlookCard</name>
    <message>
        <source>Worst case</source>
        <translation>Худший случай</translation>
    </message>
    <message>
        <source>Of one request.</source>
        <translation>Для одного запроса.</translation>
    </message>
    <message>
        <source>Backoff schedule</source>
        <translation>Расписание пауз</translation>
    </message>
    <message>
        <source>A caller waits</source>
        <translation>Клиент ждёт</translation>
    </message>
    <message>
        <source>With long Retry-Afters</source>
        <translation>С долгими Retry-After</translation>
    </message>
    <message>
        <source>Upstream calls</source>
        <translation>Вызовы апстрима</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PastRangeDialog</name>
    <message>
        <source>Enter a date and time such as %1.</source>
        <translation>Введите дату и время, например %1.</translation>
    </message>
    <message>
        <source>Past range</source>
        <translation>Прошлый период</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>In local time.</source>
        <translation>По местному времени.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Enter a time in the past.</source>
        <translation>Введите время в прошлом.</translation>
    </message>
    <message>
        <source>The end must follow the start by three months at most.</source>
        <translation>Конец должен быть позже начала, но не больше чем на три месяца.</translation>
    </message>
    <message>
        <source>Readings from the gateways are kept for %1. Prometheus as the source reaches further.</source>
        <translation>Показания шлюзов хранятся %1. С источником Prometheus доступно больше.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyFiles</name>
    <message>
        <source>Import a policy</source>
        <translation>Импорт политики</translation>
    </message>
    <message>
        <source>Policy files (*.json *.toml)</source>
        <translation>Файлы политик (*.json *.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The draft already has the values of %1.</source>
        <translation>В черновике уже те же значения, что в %1.</translation>
    </message>
    <message>
        <source>The draft was exported to %1.</source>
        <translation>Черновик экспортирован в %1.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>Export the draft</source>
        <translation>Экспорт черновика</translation>
    </message>
    <message>
        <source>The API&apos;s JSON (*.json)</source>
        <translation>JSON для API (*.json)</translation>
    </message>
    <message>
        <source>Sections of rolter.toml (*.toml)</source>
        <translation>Секции rolter.toml (*.toml)</translation>
    </message>
    <message>
        <source>The draft is on the clipboard.</source>
        <translation>Черновик скопирован в буфер обмена.</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln setting(s) of the draft.</source>
        <translation>
            <numerusform>Файл %1 изменил %Ln настройку черновика.</numerusform>
            <numerusform>Файл %1 изменил %Ln настройки черновика.</numerusform>
            <numerusform>Файл %1 изменил %Ln настроек черновика.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyForm</name>
    <message>
        <source>Answers 503 queue_dropped at once.</source>
        <translation>Сразу отвечает 503 queue_dropped.</translation>
    </message>
    <message>
        <source>Waits for a place, then answers 429 queue_timeout.</source>
        <translation>Ждёт места, затем отвечает 429 queue_timeout.</translation>
    </message>
    <message>
        <source>Answers 429 queue_full at once.</source>
        <translation>Сразу отвечает 429 queue_full.</translation>
    </message>
    <message>
        <source>Each gateway has these workers and this capacity for each provider. The fleet&apos;s total is not known, since no live gateway is listed.</source>
        <translation>Воркеры и ёмкость задаются на каждого провайдера в каждом шлюзе. Общий итог неизвестен: активных шлюзов нет.</translation>
    </message>
    <message>
        <source>How hard a failed request is tried on the route&apos;s other targets.</source>
        <translation>Как настойчиво повторять неудачный запрос на других целях маршрута.</translation>
    </message>
    <message>
        <source>Per attempt. A response that has started is never cut.</source>
        <translation>На каждую попытку. Начатый ответ не обрывается.</translation>
    </message>
    <message>
        <source>One queue and one set of workers for each provider.</source>
        <translation>У каждого провайдера своя очередь и свои воркеры.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>Used only with Block.</source>
        <translation>Только в режиме «Ожидание».</translation>
    </message>
    <message>
        <source>Used only with the queue on.</source>
        <translation>Только при включённой очереди.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation>0 — выкл.</translation>
    </message>
    <message>
        <source>%1 Was %2.</source>
        <translation>%1 Было: %2.</translation>
    </message>
    <message>
        <source>%1 · was %2</source>
        <translation>%1 · было %2</translation>
    </message>
    <message>
        <source>With the queue off, every request goes straight to its provider, and none is shed.</source>
        <translation>Без очереди каждый запрос сразу идёт к провайдеру, и ничего не отклоняется.</translation>
    </message>
    <message>
        <source>The fleet&apos;s total needs a valid Capacity and Workers.</source>
        <translation>Для общего итога нужны корректные «Ёмкость» и «Воркеры».</translation>
    </message>
    <message>
        <source>Counting the fleet…</source>
        <translation>Подсчёт шлюзов…</translation>
    </message>
    <message>
        <source>Workers has no effect on this deployment.</source>
        <translation>Настройка «Воркеры» в этой среде не действует.</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Релиз…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gateway(s)</source>
        <translation>
            <numerusform>%Ln шлюз</numerusform>
            <numerusform>%Ln шлюза</numerusform>
            <numerusform>%Ln шлюзов</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet total for each provider (%1): workers %2, capacity %3.</source>
        <translation>Всего на провайдера (%1): воркеров — %2, ёмкость — %3.</translation>
    </message>
    <message>
        <source>Fleet total (%1 × %2): workers %3, capacity %4.</source>
        <translation>Всего (%1 × %2): воркеров — %3, ёмкость — %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln provider(s)</source>
        <translation>
            <numerusform>%Ln провайдер</numerusform>
            <numerusform>%Ln провайдера</numerusform>
            <numerusform>%Ln провайдеров</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PresetsMenu</name>
    <message>
        <source>It meets the objective of the example “%1” on the documented release only. This deployment ignores Workers.</source>
        <translation>Он выполняет SLO примера «%1» только на релизе documented. Эта среда игнорирует настройку «Воркеры».</translation>
    </message>
    <message>
        <source>It meets the objective of the example “%1” on the documented release.</source>
        <translation>Он выполняет SLO примера «%1» на релизе documented.</translation>
    </message>
    <message>
        <source>The draft is now the preset “%1”.</source>
        <translation>В черновик загружен пресет «%1».</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Пресеты</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PreviewCard</name>
    <message>
        <source>What this draft does</source>
        <translation>Эффект черновика</translation>
    </message>
    <message>
        <source>Choose the release…</source>
        <translation>Выбрать релиз…</translation>
    </message>
    <message>
        <source>Scenario of the preview</source>
        <translation>Сценарий предпросмотра</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>В Лабораторию</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (в Лаборатории)</translation>
    </message>
    <message>
        <source>An estimate from a shortened run. The Lab runs all of it.</source>
        <translation>Оценка по сокращённому прогону. Полный — в Лаборатории.</translation>
    </message>
    <message>
        <source>Simulated with the last valid draft.</source>
        <translation>Симуляция последнего корректного черновика.</translation>
    </message>
    <message>
        <source>This deployment&apos;s twin</source>
        <translation>Двойник этой среды</translation>
    </message>
    <message>
        <source>Build a twin…</source>
        <translation>Построить двойника…</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Двойник</translation>
    </message>
    <message>
        <source>No twin</source>
        <translation>Нет двойника</translation>
    </message>
    <message>
        <source>A twin is a simulation of this deployment, learnt from its own traffic. Build one to see what the draft would do here.</source>
        <translation>Двойник — это модель этой среды, построенная по её трафику. Постройте его, чтобы увидеть, что здесь изменит черновик.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::PrometheusForm</name>
    <message>
        <source>Prometheus address</source>
        <translation>Адрес Prometheus</translation>
    </message>
    <message>
        <source>Monitor then reads the gateways from there, over any past range.</source>
        <translation>Тогда Мониторинг читает данные шлюзов оттуда, за любой прошлый период.</translation>
    </message>
    <message>
        <source>Label selector</source>
        <translation>Селектор меток</translation>
    </message>
    <message>
        <source>Picks this deployment&apos;s gateways, if it scrapes others.</source>
        <translation>Выбирает шлюзы этой среды, если он опрашивает и другие.</translation>
    </message>
    <message>
        <source>Sign in to Prometheus with</source>
        <translation>Вход в Prometheus</translation>
    </message>
    <message>
        <source>No credentials</source>
        <translation>Без учётных данных</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-токен</translation>
    </message>
    <message>
        <source>User name and password</source>
        <translation>Имя пользователя и пароль</translation>
    </message>
    <message>
        <source>Prometheus token</source>
        <translation>Токен Prometheus</translation>
    </message>
    <message>
        <source>Kept in the system keychain, or in memory where there is none.</source>
        <translation>Хранится в системном хранилище ключей, а если его нет — в памяти.</translation>
    </message>
    <message>
        <source>Prometheus user</source>
        <translation>Пользователь Prometheus</translation>
    </message>
    <message>
        <source>Prometheus password</source>
        <translation>Пароль Prometheus</translation>
    </message>
    <message>
        <source>Send these credentials to Prometheus unencrypted</source>
        <translation>Отправлять эти данные в Prometheus без шифрования</translation>
    </message>
    <message>
        <source>Test Prometheus</source>
        <translation>Проверить Prometheus</translation>
    </message>
    <message>
        <source>Enter the token.</source>
        <translation>Введите токен.</translation>
    </message>
    <message>
        <source>Enter the user name.</source>
        <translation>Введите имя пользователя.</translation>
    </message>
    <message>
        <source>Enter the password.</source>
        <translation>Введите пароль.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Запрос к %1…</translation>
    </message>
    <message>
        <source>Prometheus answers</source>
        <translation>Prometheus отвечает</translation>
    </message>
    <message>
        <source>Prometheus cannot be used</source>
        <translation>Prometheus нельзя использовать</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProposalView</name>
    <message>
        <source>Success against p99</source>
        <translation>Успешность и p99</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>Calls per request</source>
        <translation>Вызовов на запрос</translation>
    </message>
    <message>
        <source>Back to the proposal</source>
        <translation>К предложению</translation>
    </message>
    <message>
        <source>In each scenario</source>
        <translation>По сценариям</translation>
    </message>
    <message>
        <source>The figures above are the worst of these.</source>
        <translation>Выше показаны худшие из этих значений.</translation>
    </message>
    <message>
        <source>%1 succeed, p99 %2</source>
        <translation>успешно %1, p99 %2</translation>
    </message>
    <message>
        <source>none succeed</source>
        <translation>успешных нет</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Предложение</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Другие варианты</translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation>С очередью</translation>
    </message>
    <message>
        <source>Take this instead</source>
        <translation>Выбрать эту</translation>
    </message>
    <message>
        <source>After an upgrade of Rolter</source>
        <translation>После обновления Rolter</translation>
    </message>
    <message>
        <source>This has the admission queue off.</source>
        <translation>Здесь очередь допуска выключена.</translation>
    </message>
    <message>
        <source>Nothing then limits the calls that reach a provider at once.</source>
        <translation>Число одновременных вызовов провайдера тогда ничем не ограничено.</translation>
    </message>
    <message>
        <source>Known only for the proposal</source>
        <translation>Известен только для предложения</translation>
    </message>
    <message>
        <source>It misses the objective already</source>
        <translation>SLO уже нарушен</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбранная</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ваш выбор</translation>
    </message>
    <message>
        <source>Meets the objective</source>
        <translation>SLO выполнен</translation>
    </message>
    <message>
        <source>Misses the objective</source>
        <translation>SLO нарушен</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Запас</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %Ln policies.</source>
        <translation>
            <numerusform>Поиск опробовал %Ln политику.</numerusform>
            <numerusform>Поиск опробовал %Ln политики.</numerusform>
            <numerusform>Поиск опробовал %Ln политик.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All figures are from %Ln seed(s) that the search never saw.</source>
        <translation>
            <numerusform>Все цифры получены на %Ln сиде, не участвовавшем в поиске.</numerusform>
            <numerusform>Все цифры получены на %Ln сидах, не участвовавших в поиске.</numerusform>
            <numerusform>Все цифры получены на %Ln сидах, не участвовавших в поиске.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. That meets the objective.</source>
        <translation>%1: %2. SLO выполнен.</translation>
    </message>
    <message>
        <source>%1: %2. That misses the objective.</source>
        <translation>%1: %2. SLO нарушен.</translation>
    </message>
    <message>
        <source>Not shown to meet the objective</source>
        <translation>SLO не подтверждён</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %Ln chain(s).</source>
        <translation>
            <numerusform>Поиск проверил %Ln цепочку.</numerusform>
            <numerusform>Поиск проверил %Ln цепочки.</numerusform>
            <numerusform>Поиск проверил %Ln цепочек.</numerusform>
        </translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>Отчёт HTML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>These were only simulated. Spillway changes none of them.</source>
        <translation>Это лишь симуляция. Spillway ничего из этого не меняет.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Учения</translation>
    </message>
    <message>
        <source>Drills of “%1”</source>
        <translation>Учения для «%1»</translation>
    </message>
    <message>
        <source>Higher and further left is better. Pick a point to take that instead.</source>
        <translation>Выше и левее — лучше. Выберите точку, чтобы взять этот вариант.</translation>
    </message>
    <message>
        <source>With the chain as it is</source>
        <translation>С нынешней цепочкой</translation>
    </message>
    <message>
        <source>With the saved policy</source>
        <translation>С сохранённой политикой</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>of today&apos;s traffic</source>
        <translation>от нынешнего трафика</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <translation>Всё остаётся как есть</translation>
    </message>
    <message>
        <source>What changes, and why</source>
        <translation>Что меняется и почему</translation>
    </message>
    <message>
        <source>No harmless change gains anything.</source>
        <translation>Ни одно безвредное изменение ничего не даёт.</translation>
    </message>
    <message>
        <source>Your choice: no change</source>
        <translation>Ваш выбор: без изменений</translation>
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
        <translation>Добавить провайдера</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Enter a name that no other provider has.</source>
        <translation>Введите имя, не занятое другим провайдером.</translation>
    </message>
    <message>
        <source>Leave out any query, user and password.</source>
        <translation>Уберите строку запроса, имя пользователя и пароль.</translation>
    </message>
    <message>
        <source>Enter one of the provider&apos;s models.</source>
        <translation>Введите одну из моделей провайдера.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Scripted</source>
        <translation>Заглушка</translation>
    </message>
    <message>
        <source>Real, with OpenAI&apos;s API</source>
        <translation>Реальный: API OpenAI</translation>
    </message>
    <message>
        <source>Real, with Anthropic&apos;s API</source>
        <translation>Реальный: API Anthropic</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>Базовый URL</translation>
    </message>
    <message>
        <source>Calls to a real provider may cost money.</source>
        <translation>Вызовы реального провайдера могут быть платными.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>What the provider is asked for in place of “demo”.</source>
        <translation>Что запрашивать у провайдера вместо «demo».</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>Переменная с ключом</translation>
    </message>
    <message>
        <source>The name of the environment variable with the key. Empty for none.</source>
        <translation>Имя переменной окружения с ключом. Пусто — без ключа.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProvidersCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>В норме</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Hanging</source>
        <translation>Зависание</translation>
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
        <translation>Сброс TCP</translation>
    </message>
    <message>
        <source>Cut stream</source>
        <translation>Обрыв</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>По списку</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Реальный</translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation>Поведение %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить %1</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>Вызовов: %1</translation>
    </message>
    <message>
        <source>Delay of %1</source>
        <translation>Задержка %1</translation>
    </message>
    <message>
        <source>Retry-After of %1</source>
        <translation>Retry-After для %1</translation>
    </message>
    <message>
        <source>With this Retry-After. Empty sends none.</source>
        <translation>С таким Retry-After. Пусто — без него.</translation>
    </message>
    <message>
        <source>Sequence of %1</source>
        <translation>Список ответов %1</translation>
    </message>
    <message>
        <source>Statuses, hang, reset or cut. It repeats.</source>
        <translation>Статусы, hang, reset или cut. Идут по кругу.</translation>
    </message>
    <message>
        <source>Calls go to %1 and may cost money.</source>
        <translation>Вызовы идут на %1 и могут быть платными.</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>задержка</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Занято</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Провайдеры</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Добавить</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Добавить провайдера</translation>
    </message>
    <message>
        <source>The configuration&apos;s providers appear here.</source>
        <translation>Здесь появятся провайдеры из конфигурации.</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>Разомкнут</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Карантин</translation>
    </message>
    <message>
        <source>Use the deployment&apos;s routes</source>
        <translation>Маршруты среды</translation>
    </message>
    <message>
        <source>Use a demo route</source>
        <translation>Демонстрационный маршрут</translation>
    </message>
    <message>
        <source>Stand-ins for the deployment&apos;s own, with its twin&apos;s times.</source>
        <translation>Заменяют провайдеров среды и отвечают со скоростью её двойника.</translation>
    </message>
    <message>
        <source>Stand-ins for the deployment&apos;s own.</source>
        <translation>Заменяют провайдеров среды.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReleaseField</name>
    <message>
        <source>Release</source>
        <translation>Релиз</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Определять автоматически</translation>
    </message>
    <message>
        <source>With the queue on, Rolter 0.1.0 sends each provider one call at a time.</source>
        <translation>При включённой очереди Rolter 0.1.0 отправляет каждому провайдеру вызовы по одному.</translation>
    </message>
    <message>
        <source>Which release does “%1” run?</source>
        <translation>Какой релиз работает в среде «%1»?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>%1: Workers is honoured</source>
        <translation>%1: «Воркеры» действуют</translation>
    </message>
    <message>
        <source>%1: one call at a time</source>
        <translation>%1: вызовы по одному</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestCard</name>
    <message>
        <source>%1 after %2</source>
        <translation>%1 через %2</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Run of the request</source>
        <translation>Прогон запроса</translation>
    </message>
    <message>
        <source>None was sent at that time. Click another point of a chart.</source>
        <translation>В это время запросов не было. Щёлкните другую точку графика.</translation>
    </message>
    <message>
        <source>The slowest failure in the charts&apos; range</source>
        <translation>Самый долгий неудачный в интервале графиков</translation>
    </message>
    <message>
        <source>The slowest in the charts&apos; range</source>
        <translation>Самый долгий в интервале графиков</translation>
    </message>
    <message>
        <source>The slowest failure at that point</source>
        <translation>Самый долгий неудачный в этой точке</translation>
    </message>
    <message>
        <source>The slowest at that point</source>
        <translation>Самый долгий в этой точке</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Запрос %1</translation>
    </message>
    <message>
        <source>sent at %1</source>
        <translation>отправлен на отметке %1</translation>
    </message>
    <message>
        <source>The caller&apos;s first send · %1</source>
        <translation>Первая отправка клиента · %1</translation>
    </message>
    <message>
        <source>The caller&apos;s retry %1, %2 later · %3</source>
        <translation>Повтор клиента %1, спустя %2 · %3</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Waterfall of retry %1</source>
        <translation>Хронология повтора %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestForm</name>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>The configuration has no route.</source>
        <translation>В конфигурации нет маршрутов.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Роутер</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>Переменная с ключом</translation>
    </message>
    <message>
        <source>The environment variable with the real server&apos;s key, if it needs one.</source>
        <translation>Переменная окружения с ключом реального сервера, если он нужен.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Idempotency-Key</source>
        <translation>Idempotency-Key</translation>
    </message>
    <message>
        <source>Burst size</source>
        <translation>Размер пачки</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Параллельно</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestList</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Неудачные</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>С повтором</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешные</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Path, status, provider or id</source>
        <translation>Путь, статус, провайдер или ID</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 на запрос</translation>
    </message>
    <message>
        <source>No requests yet. Send one, or point your own client at the gateway.</source>
        <translation>Запросов пока нет. Отправьте запрос или направьте на шлюз свой клиент.</translation>
    </message>
    <message>
        <source>No request passes the filter.</source>
        <translation>Под фильтр не подходит ни один запрос.</translation>
    </message>
    <message>
        <source>The list is paused.</source>
        <translation>Список приостановлен.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Pick a request to see its attempts, and the reason for each decision.</source>
        <translation>Выберите запрос, чтобы увидеть его попытки и причину каждого решения.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 через %2</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Запрос %1</translation>
    </message>
    <message>
        <source>%1. No provider was called.</source>
        <translation>%1. Провайдеры не вызывались.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Shed</source>
        <comment>which requests are shown</comment>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <comment>which requests are shown</comment>
        <translation>Успешные</translation>
    </message>
    <message>
        <source>open: %1</source>
        <translation>открыто: %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>неудачных: %1</translation>
    </message>
    <message numerus="yes">
        <source>A sample: %Ln recent request(s) of %1. The totals count all.</source>
        <translation>
            <numerusform>Выборка: %Ln недавний запрос из %1. В итогах учтены все.</numerusform>
            <numerusform>Выборка: %Ln недавних запроса из %1. В итогах учтены все.</numerusform>
            <numerusform>Выборка: %Ln недавних запросов из %1. В итогах учтены все.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestTable</name>
    <message>
        <source>caller left</source>
        <translation>клиент ушёл</translation>
    </message>
    <message>
        <source>%1, cut off</source>
        <translation>%1, обрыв</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Длит.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsTab</name>
    <message>
        <source>The run failed.</source>
        <translation>Прогон не удался.</translation>
    </message>
    <message>
        <source>These results are out of date</source>
        <translation>Результаты устарели</translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation>Нажмите «Запустить».</translation>
    </message>
    <message>
        <source>Results are on their way.</source>
        <translation>Результаты скоро появятся.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Результатов пока нет</translation>
    </message>
    <message>
        <source>Press Run to rehearse this scenario.</source>
        <translation>Нажмите «Запустить», чтобы прогнать этот сценарий.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsTable</name>
    <message>
        <source>One seed cannot tell a small difference from noise.</source>
        <translation>По одному сиду не отличить малую разницу от шума.</translation>
    </message>
    <message>
        <source>middleware chain</source>
        <translation>цепочка middleware</translation>
    </message>
    <message>
        <source>Seeds that meet the objective</source>
        <translation>Сиды с выполненным SLO</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Counts are the mean of a seed. Beside each figure stands its range over the seeds.</source>
        <translation>Количества — в среднем на сид. Рядом с каждым значением — его разброс по сидам.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Релиз</translation>
    </message>
    <message>
        <source>A wider window shows more columns.</source>
        <translation>В более широком окне видно больше столбцов.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsView</name>
    <message>
        <source>No fault ends in this run</source>
        <translation>В этом прогоне нет завершившихся сбоев</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This machine could not keep up, so do not rely on the live figures.</source>
        <translation>Этот компьютер не успевал, поэтому не полагайтесь на цифры живого прогона.</translation>
    </message>
    <message>
        <source>The charts show seed %L1. Drag to zoom, and pick a point for a request&apos;s waterfall.</source>
        <translation>На графиках — сид %L1. Выделите участок, чтобы приблизить, или выберите точку, чтобы увидеть хронологию запроса.</translation>
    </message>
    <message>
        <source>Over the seeds:</source>
        <translation>По сидам:</translation>
    </message>
    <message>
        <source>Each route</source>
        <translation>По маршрутам</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Все результаты</translation>
    </message>
    <message>
        <source>✕ Objective missed</source>
        <translation>✕ SLO нарушен</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReviewDialog</name>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>Было → стало</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>This changes production: %1</source>
        <translation>Изменение затронет продакшен: %1</translation>
    </message>
    <message>
        <source>For every gateway of %1.</source>
        <translation>Для всех шлюзов среды «%1».</translation>
    </message>
    <message>
        <source>Continue in the editor</source>
        <translation>Продолжить в редакторе</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Reading the policy that the server holds now…</source>
        <translation>Чтение текущей политики с сервера…</translation>
    </message>
    <message>
        <source>Someone else changed the same settings.</source>
        <translation>Кто-то изменил те же настройки.</translation>
    </message>
    <message>
        <source>Nothing is saved until you choose a value for each. Cancel keeps your draft.</source>
        <translation>Ничего не сохранится, пока вы не выберете значение для каждой. «Отмена» оставит черновик как есть.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Исходное</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Чужое</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Моё</translation>
    </message>
    <message>
        <source>%1: theirs, %2</source>
        <translation>%1: чужое, %2</translation>
    </message>
    <message>
        <source>%1: mine, %2</source>
        <translation>%1: моё, %2</translation>
    </message>
    <message>
        <source>There is nothing to save.</source>
        <translation>Сохранять нечего.</translation>
    </message>
    <message>
        <source>The server already holds these values.</source>
        <translation>На сервере уже эти значения.</translation>
    </message>
    <message>
        <source>What will be saved</source>
        <translation>Что будет сохранено</translation>
    </message>
    <message>
        <source>“%1” would break a rule.</source>
        <translation>Настройка «%1» нарушит правило.</translation>
    </message>
    <message>
        <source>Saving, then checking what the server stored…</source>
        <translation>Сохранение и проверка того, что записал сервер…</translation>
    </message>
    <message>
        <source>Nothing has been saved yet.</source>
        <translation>Пока ничего не сохранено.</translation>
    </message>
    <message>
        <source>The review goes on once you are signed in.</source>
        <translation>Просмотр продолжится после входа.</translation>
    </message>
    <message>
        <source>Your sign-in has expired or was withdrawn.</source>
        <translation>Ваш сеанс истёк или был отозван.</translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows your change.</source>
        <translation>Ответ сервера потерян, но повторное чтение политики показало ваше изменение.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReviewForecast</name>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Стало</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>Расчёт прогноза…</translation>
    </message>
    <message>
        <source>There is no forecast, as this deployment has no twin. Build one in Monitor.</source>
        <translation>Прогноза нет, так как у этой среды нет двойника. Постройте его на экране «Мониторинг».</translation>
    </message>
    <message>
        <source>There is no forecast. %1</source>
        <translation>Прогноза нет. %1</translation>
    </message>
    <message>
        <source>From the deployment&apos;s twin.</source>
        <translation>По двойнику среды.</translation>
    </message>
    <message>
        <source>Drills passed</source>
        <translation>Пройдено учений</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::RunMenu</name>
    <message>
        <source>Saved against draft</source>
        <translation>Сохранённая и черновик</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>Что прогонять</translation>
    </message>
    <message>
        <source>Both releases</source>
        <translation>Оба релиза</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>Add a chain file…</source>
        <translation>Добавить файл цепочки…</translation>
    </message>
    <message>
        <source>Remove the added chains</source>
        <translation>Убрать добавленные цепочки</translation>
    </message>
    <message>
        <source>Seeds…</source>
        <translation>Сиды…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Релиз…</translation>
    </message>
    <message>
        <source>Add a chain</source>
        <translation>Добавить цепочку</translation>
    </message>
    <message>
        <source>Chains (*.yaml *.yml *.toml *.json)</source>
        <translation>Цепочки (*.yaml *.yml *.toml *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SandboxControls</name>
    <message>
        <source>Hang</source>
        <translation>Зависнуть</translation>
    </message>
    <message>
        <source>Refuse connections</source>
        <translation>Отклонять соединения</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Замедлиться</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Отвечать %1</translation>
    </message>
    <message>
        <source>Sandbox traffic</source>
        <translation>Трафик песочницы</translation>
    </message>
    <message>
        <source>Play a scenario</source>
        <translation>Запустить сценарий</translation>
    </message>
    <message>
        <source>Break a provider</source>
        <translation>Сломать провайдера</translation>
    </message>
    <message>
        <source>Mend all</source>
        <translation>Починить всех</translation>
    </message>
    <message>
        <source>The sandbox could not do that.</source>
        <translation>Песочнице не удалось это сделать.</translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation>Остановить трафик</translation>
    </message>
    <message>
        <source>Play traffic</source>
        <translation>Запустить трафик</translation>
    </message>
    <message>
        <source>Another program runs this sandbox, so its traffic is played from there.</source>
        <translation>Эту песочницу запустила другая программа, поэтому трафик запускается оттуда.</translation>
    </message>
    <message>
        <source>Play some traffic, then break a provider to see an incident. Nothing leaves this machine.</source>
        <translation>Запустите трафик и сломайте провайдера, чтобы увидеть инцидент. Ничто не покидает этот компьютер.</translation>
    </message>
    <message numerus="yes">
        <source>Playing “%1” for %Ln more minute(s).</source>
        <translation>
            <numerusform>«%1» воспроизводится ещё %Ln минуту.</numerusform>
            <numerusform>«%1» воспроизводится ещё %Ln минуты.</numerusform>
            <numerusform>«%1» воспроизводится ещё %Ln минут.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken: %1.</source>
        <translation>Сломано: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) beyond the sandbox&apos;s limits were not sent.</source>
        <translation>
            <numerusform>%Ln запрос сверх лимитов песочницы не отправлен.</numerusform>
            <numerusform>%Ln запроса сверх лимитов песочницы не отправлены.</numerusform>
            <numerusform>%Ln запросов сверх лимитов песочницы не отправлены.</numerusform>
        </translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>Сценарии (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Починить</translation>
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
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Traffic multiplier</source>
        <translation>Множитель трафика</translation>
    </message>
    <message>
        <source>× traffic</source>
        <translation>× трафик</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Multiplies the traffic of all routes, and leaves the scenario as it is.</source>
        <translation>Умножает трафик всех маршрутов, не меняя сценарий.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>This deployment&apos;s twin</source>
        <translation>Двойник этой среды</translation>
    </message>
    <message>
        <source>Rehearse this traffic…</source>
        <translation>Прогнать этот трафик…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Discard edits</source>
        <translation>Сбросить правки</translation>
    </message>
    <message>
        <source>Name, notes and release…</source>
        <translation>Имя, заметки и релиз…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменено</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened here. Saving over it loses that change.</source>
        <translation>Файл %1 изменился после открытия. При перезаписи это изменение будет потеряно.</translation>
    </message>
    <message>
        <source>%1 has comments. Saving over it loses them.</source>
        <translation>В файле %1 есть комментарии. При перезаписи они будут потеряны.</translation>
    </message>
    <message>
        <source>%1 has anchors or x- keys. Saving over it loses them.</source>
        <translation>В %1 есть якоря или ключи x-. При перезаписи они будут потеряны.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioFiles</name>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>Сценарии (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Replace the scenario?</source>
        <translation>Заменить сценарий?</translation>
    </message>
    <message>
        <source>“%1” has unsaved edits, which would be lost.</source>
        <translation>В «%1» есть несохранённые правки, они будут потеряны.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Save first</source>
        <translation>Сначала сохранить</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Открыть сценарий</translation>
    </message>
    <message>
        <source>Discard the edits?</source>
        <translation>Сбросить правки?</translation>
    </message>
    <message>
        <source>The unsaved edits of “%1” would be lost.</source>
        <translation>Несохранённые правки в «%1» будут потеряны.</translation>
    </message>
    <message>
        <source>The scenario cannot be saved yet</source>
        <translation>Сценарий пока нельзя сохранить</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Файл ещё читается.</translation>
    </message>
    <message>
        <source>Save over the file?</source>
        <translation>Перезаписать файл?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Сохранить сценарий</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>Сценарии (*.yaml)</translation>
    </message>
    <message>
        <source>The scenario was not saved</source>
        <translation>Сценарий не сохранён</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioForm</name>
    <message>
        <source>Provider</source>
        <translation>Провайдер</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>Add a fault</source>
        <translation>Добавить сбой</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Поступление</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Постоянно</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>Ступенями</translation>
    </message>
    <message>
        <source>From a trace</source>
        <translation>Из записи</translation>
    </message>
    <message>
        <source>Trace file</source>
        <translation>Файл записи трафика</translation>
    </message>
    <message>
        <source>Held in the scenario</source>
        <translation>Хранится в сценарии</translation>
    </message>
    <message>
        <source>Only rows of model</source>
        <translation>Только для модели</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Use recorded times in place of the provider&apos;s</source>
        <translation>Брать время ответа из записи, а не у провайдера</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Другой</translation>
    </message>
    <message>
        <source>%1, percentiles</source>
        <translation>%1, перцентили</translation>
    </message>
    <message>
        <source>Bursts or agents only</source>
        <translation>Только пачки или агенты</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioPanel</name>
    <message>
        <source>Has a problem</source>
        <translation>Есть ошибка</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Провайдер</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Policy change</source>
        <translation>Смена политики</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Добавить</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The scenario has a problem</source>
        <translation>В сценарии есть ошибка</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>About this scenario</source>
        <translation>О сценарии</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Show all %L1</source>
        <translation>Показать все (%L1)</translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioRow</name>
    <message>
        <source>Unnamed</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>after the end</source>
        <translation>после конца</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>запись</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>%1–%2/s</source>
        <translation>%1–%2/с</translation>
    </message>
    <message>
        <source>bursts</source>
        <translation>пачки</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 · %2 at once</source>
        <translation>%1 · до %2 одновр.</translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation>%1 отвечает %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>с %1</translation>
    </message>
    <message>
        <source>%1–%2 min</source>
        <translation>%1–%2 мин</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Возврат</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>В момент %1</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Карантин</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Предохранитель</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>Проверки состояния</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Всё выключено</translation>
    </message>
    <message>
        <source>Callers retry like the OpenAI SDK.</source>
        <translation>Клиенты повторяют, как OpenAI SDK.</translation>
    </message>
    <message>
        <source>Callers retry like the Anthropic SDK.</source>
        <translation>Клиенты повторяют, как Anthropic SDK.</translation>
    </message>
    <message>
        <source>Callers wait %1 and never retry.</source>
        <translation>Клиенты ждут %1 и не делают повторов.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Callers wait %1 and retry %Ln time(s).</source>
        <translation>
            <numerusform>Клиенты ждут %1 и делают %Ln повтор.</numerusform>
            <numerusform>Клиенты ждут %1 и делают %Ln повтора.</numerusform>
            <numerusform>Клиенты ждут %1 и делают %Ln повторов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln agent(s)</source>
        <translation>
            <numerusform>%Ln агент</numerusform>
            <numerusform>%Ln агента</numerusform>
            <numerusform>%Ln агентов</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no time</source>
        <translation>не добавляет времени</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Screen</name>
    <message>
        <source>Starting the local sandbox…</source>
        <translation>Запуск локальной песочницы…</translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation>Чтение политики среды «%1»…</translation>
    </message>
    <message>
        <source>The local sandbox cannot start</source>
        <translation>Не удалось запустить локальную песочницу</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation>Добавить среду…</translation>
    </message>
    <message>
        <source>Edit deployment…</source>
        <translation>Изменить среду…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Войти…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SeedsDialog</name>
    <message>
        <source>Seeds</source>
        <translation>Сиды</translation>
    </message>
    <message>
        <source>A seed fixes the arrivals and the providers&apos; luck, which every policy then meets alike. More seeds tell smaller differences from noise.</source>
        <translation>Сид задаёт поток запросов и случайное поведение провайдеров, одинаковые для всех политик. Чем больше сидов, тем меньшие различия отличимы от шума.</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Первый сид</translation>
    </message>
    <message>
        <source>The charts show this one.</source>
        <translation>Он показан на графиках.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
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
        <translation>+ Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить: %1</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json)</source>
        <translation>Записи трафика (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Sidebar</name>
    <message>
        <source>Starting…</source>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Не запущена</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Вход не выполнен</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Нет доступа</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет соединения</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключено</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>версия %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Has a kept draft</source>
        <translation>Есть оставленный черновик</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Среда</translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation>%1 (продакшен)</translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation>Добавить среду…</translation>
    </message>
    <message>
        <source>Manage deployments…</source>
        <translation>Управление средами…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Войти…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SignInDialog</name>
    <message>
        <source>Sign in to “%1”</source>
        <translation>Вход в «%1»</translation>
    </message>
    <message>
        <source>Your draft is kept.</source>
        <translation>Ваш черновик не пропадёт.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation>Для этой учётной записи нужен ещё одноразовый код.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::SnippetsDialog</name>
    <message>
        <source>Call the test gateway</source>
        <translation>Вызов тестового шлюза</translation>
    </message>
    <message>
        <source>It reads the key from the environment variable %1.</source>
        <translation>Ключ берётся из переменной окружения %1.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клиент</translation>
    </message>
    <message>
        <source>OpenAI SDK for Python</source>
        <translation>OpenAI SDK для Python</translation>
    </message>
    <message>
        <source>Anthropic SDK for Python</source>
        <translation>Anthropic SDK для Python</translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation>Пример кода</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>spillway::ui::StoryView</name>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Причина: %1</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешность</translation>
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
        <translation>Перебор поля</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation>Успешные запросы</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>Задержка p99</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Put it in the draft</source>
        <translation>В черновик</translation>
    </message>
    <message>
        <source>This release ignores the field, so every value does the same.</source>
        <translation>Этот релиз игнорирует поле, поэтому все значения дают одно и то же.</translation>
    </message>
    <message>
        <source>The field is used only with Block.</source>
        <translation>Поле действует только в режиме «Ожидание».</translation>
    </message>
    <message>
        <source>The field is used only with the queue on.</source>
        <translation>Поле действует только при включённой очереди.</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Перебор…</translation>
    </message>
    <message>
        <source>The sweep failed.</source>
        <translation>Перебор не удался.</translation>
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
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>It meets the objective.</source>
        <translation>SLO выполнен.</translation>
    </message>
    <message>
        <source>It misses the objective.</source>
        <translation>SLO нарушен.</translation>
    </message>
    <message>
        <source>The scenario with one field across its range, and the others as in the draft.</source>
        <translation>Сценарий, в котором одно поле проходит весь диапазон, а остальные — как в черновике.</translation>
    </message>
    <message>
        <source>%1 at %2: %3. Upstream calls per request: %4.</source>
        <translation>%1 = %2: %3. Вызовов апстрима на запрос: %4.</translation>
    </message>
    <message>
        <source>It is not shown to meet the objective.</source>
        <translation>Выполнение SLO не подтверждено.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Switch</name>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TestGatewayScreen</name>
    <message>
        <source>Test Gateway</source>
        <translation>Тестовый шлюз</translation>
    </message>
    <message>
        <source>See what a policy does to your own client. No deployment is changed.</source>
        <translation>Проверьте политику на своём клиенте. Среды не меняются.</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Конфигурация</translation>
    </message>
    <message>
        <source>Saved policy</source>
        <translation>Сохранённая</translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>rolter.toml</source>
        <translation>rolter.toml</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Send one</source>
        <translation>Отправить один</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>any free</source>
        <translation>любой</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>Копировать URL</translation>
    </message>
    <message>
        <source>Snippets…</source>
        <translation>Примеры…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Send burst</source>
        <translation>Отправить пачку</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Choose release…</source>
        <translation>Выбрать релиз…</translation>
    </message>
    <message>
        <source>The gateway cannot run.</source>
        <translation>Не удалось запустить шлюз.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлен</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Работает</translation>
    </message>
    <message>
        <source>There is nothing to run yet.</source>
        <translation>Запускать пока нечего.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Send a request, break a provider, and send again.</source>
        <translation>Отправьте запрос, сломайте провайдера и отправьте снова.</translation>
    </message>
    <message>
        <source>Done: %1 of %2</source>
        <translation>Готово: %1 из %2</translation>
    </message>
    <message>
        <source>Cancelled: %1 of %2</source>
        <translation>Отменено: %1 из %2</translation>
    </message>
    <message>
        <source>Sending: %1 of %2</source>
        <translation>Отправка: %1 из %2</translation>
    </message>
    <message>
        <source>Choose a rolter.toml</source>
        <translation>Выберите rolter.toml</translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation>TOML (*.toml)</translation>
    </message>
    <message>
        <source>Enter a port from 1 to 65535, or none for any free port.</source>
        <translation>Введите порт от 1 до 65535 или оставьте поле пустым для любого свободного.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Send a burst to a real provider?</source>
        <translation>Отправить пачку реальному провайдеру?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln succeeded</source>
        <translation>
            <numerusform>%Ln успешный</numerusform>
            <numerusform>%Ln успешных</numerusform>
            <numerusform>%Ln успешных</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln неудачный</numerusform>
            <numerusform>%Ln неудачных</numerusform>
            <numerusform>%Ln неудачных</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln request(s) at most.</source>
        <translation>
            <numerusform>Эти запросы могут дойти до %1. Каждый вызов и повтор может быть платным, поэтому в такой пачке не более %Ln запроса.</numerusform>
            <numerusform>Эти запросы могут дойти до %1. Каждый вызов и повтор может быть платным, поэтому в такой пачке не более %Ln запросов.</numerusform>
            <numerusform>Эти запросы могут дойти до %1. Каждый вызов и повтор может быть платным, поэтому в такой пачке не более %Ln запросов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln request(s)</source>
        <translation>
            <numerusform>Отправить %Ln запрос</numerusform>
            <numerusform>Отправить %Ln запроса</numerusform>
            <numerusform>Отправить %Ln запросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the chain</source>
        <translation>Править цепочку</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TextField</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Введите целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Введите число от %1 до %2.</translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation>Введите число, например %1.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TimeAxis</name>
    <message>
        <source>no data</source>
        <translation>нет данных</translation>
    </message>
    <message>
        <source>No data in this range</source>
        <translation>В этом интервале нет данных</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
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
        <translation>Как читается запись</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Первые строки</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Миллисекунды</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>Микросекунды</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>Наносекунды</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Unit of bare times</source>
        <translation>Единица времени</translation>
    </message>
    <message>
        <source>Spread equal times over</source>
        <translation>Растянуть равное время на</translation>
    </message>
    <message>
        <source>Do not spread</source>
        <translation>Не растягивать</translation>
    </message>
    <message>
        <source>A second</source>
        <translation>Секунду</translation>
    </message>
    <message>
        <source>A minute</source>
        <translation>Минуту</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Порядок в дате</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Сначала день</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Сначала месяц</translation>
    </message>
    <message>
        <source>The rate counts</source>
        <translation>Запросы считаются</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>В секунду</translation>
    </message>
    <message>
        <source>Each minute</source>
        <translation>В минуту</translation>
    </message>
    <message>
        <source>Each hour</source>
        <translation>В час</translation>
    </message>
    <message>
        <source>Each row</source>
        <translation>В каждой строке</translation>
    </message>
    <message>
        <source>A running total</source>
        <translation>Нарастающим итогом</translation>
    </message>
    <message>
        <source>Unit of latencies</source>
        <translation>Единица задержек</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>Журнал доступа</translation>
    </message>
    <message>
        <source>Read it this way</source>
        <translation>Читать так</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>The trace cannot be read this way</source>
        <translation>Так запись прочитать нельзя</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Нет столбца</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Найдено: %1</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TunerDialog</name>
    <message>
        <source>Find a better policy</source>
        <translation>Подбор политики</translation>
    </message>
    <message>
        <source>Use each scenario&apos;s own objective</source>
        <translation>У каждого сценария свой SLO</translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation>Изменить условия</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Make it the draft</source>
        <translation>В черновик</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Искать</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Сценарии</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Добавить файл…</translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation>%1 (в Лаборатории)</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>Locked fields</source>
        <translation>Закреплённые поля</translation>
    </message>
    <message>
        <source>These keep their saved values.</source>
        <translation>В них останутся сохранённые значения.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>this release ignores it</source>
        <translation>не действует в этом релизе</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Закрепить «%1»</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Добавить сценарий</translation>
    </message>
    <message>
        <source>%1 was not added.</source>
        <translation>Не удалось добавить %1.</translation>
    </message>
    <message>
        <source>“%1” has no objective.</source>
        <translation>В сценарии «%1» нет SLO.</translation>
    </message>
    <message>
        <source>Enter one for all scenarios under Objective.</source>
        <translation>Задайте общий для всех сценариев в разделе «SLO».</translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation>Выберите хотя бы один сценарий.</translation>
    </message>
    <message>
        <source>The search failed.</source>
        <translation>Поиск не удался.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Starts from the saved policy and searches on the simulator. Nothing is saved without your review.</source>
        <translation>Поиск идёт на симуляторе, начиная с сохранённой политики. Без вашего просмотра ничего не сохраняется.</translation>
    </message>
    <message>
        <source>Find a better chain</source>
        <translation>Подбор цепочки</translation>
    </message>
    <message>
        <source>Starts from the chain as you have edited it and searches on the simulator. No request will run twice that could not before, and nothing is saved.</source>
        <translation>Начинает с цепочки с вашими правками и ищет на симуляторе. Новых случаев двойного выполнения запросов не появится, и ничего не сохраняется.</translation>
    </message>
    <message>
        <source>The objective must be met in each one.</source>
        <translation>SLO должен выполняться в каждом.</translation>
    </message>
    <message>
        <source>Also pass as many of their drills as it can</source>
        <translation>Также пройти как можно больше их учений</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>These stay as they are.</source>
        <translation>Это останется как есть.</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>Файл %1 изменился на диске.</translation>
    </message>
    <message>
        <source>Close this and search again, so that its changes are kept.</source>
        <translation>Закройте это окно и повторите поиск, чтобы изменения не потерялись.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TuningScreen</name>
    <message>
        <source>Performance Tuning</source>
        <translation>Тюнинг</translation>
    </message>
    <message>
        <source>One policy for every gateway in this deployment.</source>
        <translation>Одна политика для всех шлюзов этой среды.</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Значения по умолчанию</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Копировать как JSON</translation>
    </message>
    <message>
        <source>Copy as TOML</source>
        <translation>Копировать как TOML</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Релиз…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Сбросить правки</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Last saved %1</source>
        <translation>Сохранено %1</translation>
    </message>
    <message>
        <source>No save on record</source>
        <translation>Сохранений не отмечено</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>нет соединения</translation>
    </message>
    <message>
        <source>your role may not save</source>
        <translation>вашей роли нельзя сохранять</translation>
    </message>
    <message>
        <source>The saved policy has changed since you began this draft.</source>
        <translation>Сохранённая политика изменилась после начала работы над черновиком.</translation>
    </message>
    <message>
        <source>%1. Saving merges the two, and asks where they differ.</source>
        <translation>%1. При сохранении изменения объединятся, а при конфликте вы выберете значение.</translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>Просмотр изменений</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln несохранённая правка</numerusform>
            <numerusform>%Ln несохранённые правки</numerusform>
            <numerusform>%Ln несохранённых правок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinBuilder</name>
    <message>
        <source>No deployment is connected.</source>
        <translation>Нет подключённой среды.</translation>
    </message>
    <message>
        <source>Reading the request log…</source>
        <translation>Чтение журнала запросов…</translation>
    </message>
    <message>
        <source>Reading the request log… Rows so far: %1</source>
        <translation>Чтение журнала запросов… Прочитано строк: %1</translation>
    </message>
    <message>
        <source>Reading the metrics…</source>
        <translation>Чтение метрик…</translation>
    </message>
    <message>
        <source>Fitting the twin to the request log…</source>
        <translation>Подгонка двойника по журналу запросов…</translation>
    </message>
    <message>
        <source>Fitting the twin to the metrics…</source>
        <translation>Подгонка двойника по метрикам…</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinCheckView</name>
    <message>
        <source>Measured and simulated</source>
        <translation>Измерено и смоделировано</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успешность</translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation>Задержка p95</translation>
    </message>
    <message>
        <source>Replayed under the policy that was in force</source>
        <translation>Воспроизведено с действовавшей политикой</translation>
    </message>
    <message>
        <source>Each pair is measured, then simulated. Choose a row to see it over time.</source>
        <translation>В каждой паре сначала измерение, затем модель. Выберите строку, чтобы увидеть её во времени.</translation>
    </message>
    <message>
        <source>All routes</source>
        <translation>Все маршруты</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Сверка</translation>
    </message>
    <message>
        <source>✓ Matches</source>
        <translation>✓ Совпадает</translation>
    </message>
    <message>
        <source>✕ Differs</source>
        <translation>✕ Отличается</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Смоделировано</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinDialog</name>
    <message>
        <source>Incident from %1 to %2</source>
        <translation>Инцидент с %1 до %2</translation>
    </message>
    <message>
        <source>Twin of “%1”</source>
        <translation>Двойник «%1»</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Log, or else metrics</source>
        <translation>Журнал или метрики</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>За 5 минут</translation>
    </message>
    <message>
        <source>Last 15 minutes</source>
        <translation>Последние 15 минут</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>За час</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>За 24 часа</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Клиенты</translation>
    </message>
    <message>
        <source>Infer whether they retry</source>
        <translation>Определить повторы</translation>
    </message>
    <message>
        <source>Do not retry</source>
        <translation>Не повторяют</translation>
    </message>
    <message>
        <source>Retry twice, like SDKs</source>
        <translation>Два повтора, как в SDK</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Допущения</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>Построить заново</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation>В Лабораторию</translation>
    </message>
    <message>
        <source>There is nothing to rehearse yet.</source>
        <translation>Прогонять пока нечего.</translation>
    </message>
    <message>
        <source>The request log was not used. %1</source>
        <translation>Журнал запросов не использован. %1</translation>
    </message>
    <message>
        <source>The Lab replays it under the draft. The deployment&apos;s own twin stays as it is.</source>
        <translation>Лаборатория воспроизведёт его с черновиком. Собственный двойник среды не изменится.</translation>
    </message>
    <message>
        <source>It is kept for the editor&apos;s preview and advice. It holds no prompt or key.</source>
        <translation>Он сохранён для предпросмотра и советов в редакторе. В нём нет промптов и ключей.</translation>
    </message>
    <message>
        <source>The twin matches what was measured.</source>
        <translation>Двойник совпадает с измерениями.</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes.</source>
        <translation>Двойник не совпадает, поэтому ни один его прогноз не засчитывается.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::TwinLine</name>
    <message>
        <source>Refresh the twin</source>
        <translation>Обновить двойника</translation>
    </message>
    <message>
        <source>Build a twin…</source>
        <translation>Построить двойника…</translation>
    </message>
    <message>
        <source>The twin does not match, so no forecast from it passes.</source>
        <translation>Двойник не совпадает, поэтому ни один его прогноз не засчитывается.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::VerdictBanner</name>
    <message>
        <source>%1 since %2: %3</source>
        <translation>%1 с %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Rehearse this incident</source>
        <translation>Прогнать инцидент</translation>
    </message>
    <message>
        <source>Fewer causes</source>
        <translation>Меньше причин</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Все причины</translation>
    </message>
</context>
<context>
    <name>spillway::ui::WatchChoices</name>
    <message>
        <source>Reason or ticket</source>
        <translation>Причина или тикет</translation>
    </message>
    <message>
        <source>Take it back if it does harm</source>
        <translation>Откатить, если навредит</translation>
    </message>
    <message>
        <source>No watch</source>
        <translation>Не наблюдать</translation>
    </message>
    <message>
        <source>Watch for</source>
        <translation>Наблюдать</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Waterfall</name>
    <message>
        <source>queue · %1</source>
        <translation>очередь · %1</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>ответ %1</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 через %2</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>queued %1, then %2</source>
        <translation>%1 в очереди, затем %2</translation>
    </message>
    <message>
        <source>body · %1</source>
        <translation>тело · %1</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Хронология</translation>
    </message>
</context>
<context>
    <name>spillway::ui::Workspace</name>
    <message>
        <source>Deployments, drafts and history are not remembered in this run.</source>
        <translation>В этом сеансе среды, черновики и история не запоминаются.</translation>
    </message>
    <message>
        <source>The saved deployments cannot be read.</source>
        <translation>Не удалось прочитать сохранённые среды.</translation>
    </message>
    <message>
        <source>The kept draft cannot be read.</source>
        <translation>Не удалось прочитать оставленный черновик.</translation>
    </message>
    <message>
        <source>This setting lasts only until you quit or switch deployment.</source>
        <translation>Эта настройка действует только до выхода из программы или смены среды.</translation>
    </message>
    <message>
        <source>The sign-in to “%1” lasts until you quit.</source>
        <translation>Вход в «%1» действует до выхода из программы.</translation>
    </message>
    <message>
        <source>No system keychain is available, and Spillway writes no token to a file.</source>
        <translation>Системное хранилище ключей недоступно, а в файлы Spillway токены не записывает.</translation>
    </message>
    <message>
        <source>No token of “%1” was deleted from the keychain.</source>
        <translation>Токен «%1» не удалён из хранилища ключей.</translation>
    </message>
    <message>
        <source>Signing out did not finish.</source>
        <translation>Выход не завершён.</translation>
    </message>
    <message>
        <source>This version is not in the history yet.</source>
        <translation>Этой версии пока нет в истории.</translation>
    </message>
    <message>
        <source>The draft is not on disk yet. Spillway keeps trying.</source>
        <translation>Черновик ещё не записан на диск. Spillway продолжает попытки.</translation>
    </message>
    <message>
        <source>Monitor&apos;s readings are not being stored.</source>
        <translation>Показания мониторинга не сохраняются.</translation>
    </message>
</context>
<context>
    <name>spillway::ui::WorstCaseCards</name>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>Backoff schedule</source>
        <translation>Расписание пауз</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Худший случай</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Паузы</translation>
    </message>
    <message>
        <source>Time in attempts and backoff</source>
        <translation>Время попыток и пауз</translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After</source>
        <translation>С Retry-After провайдера</translation>
    </message>
    <message>
        <source>Wait in a full queue, per attempt</source>
        <translation>В полной очереди, на попытку</translation>
    </message>
    <message>
        <source>Upstream calls</source>
        <translation>Вызовы апстрима</translation>
    </message>
    <message>
        <source>Upstream calls with SDK retries</source>
        <translation>Вызовы с повторами SDK</translation>
    </message>
    <message>
        <source>Of one request, on the worse of the two releases.</source>
        <translation>Для одного запроса, на худшем из двух релизов.</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>Без очереди</translation>
    </message>
    <message>
        <source>Of one request.</source>
        <translation>Для одного запроса.</translation>
    </message>
    <message numerus="yes">
        <source>That needs a route with %Ln target(s).</source>
        <translation>
            <numerusform>Для этого нужен маршрут с %Ln целью.</numerusform>
            <numerusform>Для этого нужен маршрут с %Ln целями.</numerusform>
            <numerusform>Для этого нужен маршрут с %Ln целями.</numerusform>
        </translation>
    </message>
    <message>
        <source>The widest here has %1. Its time in attempts and backoff: %2. Its calls with SDK retries: %3.</source>
        <translation>Здесь их максимум %1. Время на попытки и паузы: %2. Вызовов с повторами SDK: %3.</translation>
    </message>
</context>
</TS>
