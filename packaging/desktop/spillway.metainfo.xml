<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>spillway</id>
  <name>Spillway</name>
  <summary>Edit, rehearse and save a Rolter runtime policy</summary>
  <summary xml:lang="de">Eine Laufzeitrichtlinie von Rolter bearbeiten, erproben und speichern</summary>
  <summary xml:lang="ru">Редактирование, проверка и сохранение политики шлюза Rolter</summary>
  <description>
    <p>
      Spillway is a dashboard for operators of the Rolter LLM gateway. It edits the gateway's retries, timeouts and
      admission queue, rehearses a draft against traffic and faults, proposes a better one, and saves it safely.
    </p>
    <p xml:lang="de">
      Spillway ist ein Dashboard für den Betrieb des LLM-Gateways Rolter. Es bearbeitet dessen Wiederholungen, Timeouts
      und Warteschlange, erprobt einen Entwurf unter Last und Störungen, schlägt einen besseren vor und speichert ihn sicher.
    </p>
    <p xml:lang="ru">
      Spillway — панель для операторов LLM-шлюза Rolter. Она позволяет настроить повторы, тайм-ауты и очередь шлюза,
      проверить черновик под нагрузкой и при сбоях, подобрать политику получше и безопасно её сохранить.
    </p>
    <p>A local sandbox lets you try it without an account, a key or a network. It is an independent tool, not Rolter's own.</p>
    <p xml:lang="de">
      In der lokalen Sandbox lässt es sich ohne Konto, Schlüssel und Netzwerk ausprobieren. Spillway ist ein unabhängiges
      Werkzeug und gehört nicht zu Rolter.
    </p>
    <p xml:lang="ru">
      Локальная песочница позволяет попробовать программу без учётной записи, ключа и сети. Это независимый инструмент,
      он не входит в состав Rolter.
    </p>
  </description>
  <launchable type="desktop-id">spillway.desktop</launchable>
  <provides>
    <binary>spillway</binary>
    <binary>spillwayctl</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
