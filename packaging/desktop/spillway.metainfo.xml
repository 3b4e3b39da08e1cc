<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>spillway</id>
  <name>Spillway</name>
  <summary>Edit, rehearse and save a Rolter runtime policy</summary>
  <summary xml:lang="de">Eine Laufzeit-Policy von Rolter bearbeiten, durchspielen und speichern</summary>
  <summary xml:lang="ru">Правка, прогон и сохранение рабочей политики Rolter</summary>
  <description>
    <p>
      Spillway is a dashboard for operators of the Rolter LLM gateway. It edits the gateway's retries, timeouts and
      admission queue, rehearses a draft against traffic and faults, proposes a better one, and saves it safely.
    </p>
    <p xml:lang="de">
      Spillway ist ein Dashboard für den Betrieb des LLM-Gateways Rolter. Es bearbeitet dessen Retries, Timeouts
      und Queue, spielt einen Entwurf mit Traffic und Störungen durch, schlägt einen besseren vor und speichert ihn sicher.
    </p>
    <p xml:lang="ru">
      Spillway — панель для операторов LLM-шлюза Rolter. Она позволяет настроить повторы, таймауты и очередь шлюза,
      проверить черновик под нагрузкой и при сбоях, подобрать более удачную политику и безопасно её сохранить.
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
