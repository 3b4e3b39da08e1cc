#include "ui/screens/test_gateway/test_gateway_screen.h"

#include "ui/dialogs/release_field.h"
#include "ui/screens/test_gateway/providers_card.h"
#include "ui/screens/test_gateway/request_form.h"
#include "ui/screens/test_gateway/request_list.h"
#include "ui/screens/test_gateway/snippets_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/workspace/chain/chain_draft.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QSettings>

namespace spillway::ui {
namespace {

constexpr const char* testGatewayPortKey = "testGateway/port";

} // namespace

TestGatewayScreen::TestGatewayScreen(const ScreenContext& context)
    : Screen(context, tr("Test Gateway"), tr("See what a policy does to your own client. No deployment is changed.")),
      m_source(workspace()),
      m_gateway([this] { QMetaObject::invokeMethod(this, [this] { takeNews(); }, Qt::QueuedConnection); }),
      m_kind(
          makeComboBox(tr("Configuration"), {tr("Saved policy"), tr("Unsaved draft"), tr("rolter.toml"), tr("Chain")})),
      m_power(makeButton({}, this, [this] { m_isWanted ? stop() : static_cast<void>(start()); })), m_notice(new Banner),
      m_failure(new Banner), m_port(new QLineEdit), m_providers(new ProvidersCard(m_source, m_gateway)),
      m_form(new RequestForm), m_requests(new RequestList) {
    m_kind->setCurrentIndex(static_cast<int>(m_source.kind()));
    m_kind->setMinimumWidth(textPixels(150));
    m_power->setMinimumWidth(textPixels(72));
    QLabel* kindLabel = makeLabel(m_kind->accessibleName(), TextStyle::Hint);
    kindLabel->setBuddy(m_kind);
    for (QWidget* widget : std::initializer_list<QWidget*>{kindLabel, m_kind, m_power}) {
        addHeaderWidget(widget);
    }
    addNotice(m_failure);
    addNotice(m_notice);

    body()->addWidget(makeAddressCard());
    body()->addWidget(makeTraffic(), 1);
    makeFooter();

    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_source.setKind(static_cast<GatewaySource::Kind>(index)); });
    connect(&m_source, &GatewaySource::changed, this, &TestGatewayScreen::followSource);
    connect(&ChainDraft::of(workspace()), &ChainDraft::testRequested, this, [this] {
        m_kind->setCurrentIndex(static_cast<int>(GatewaySource::Kind::Chain));
        if (!m_isWanted) {
            start();
        }
    });
    addShortcut(tr("Send one"), {Qt::CTRL | Qt::Key_Return}, [this] { m_sendOne->click(); });
    followSource();
}

TestGatewayScreen::~TestGatewayScreen() {
    // Its rows use the source and the gateway, which are members and would go before them.
    delete m_providers;
}

QWidget* TestGatewayScreen::makeAddressCard() {
    m_url->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_url->setMinimumWidth(1);
    m_badge->setFixedHeight(textPixels(20));
    m_port->setAccessibleName(tr("Port"));
    m_port->setPlaceholderText(tr("any free"));
    m_port->setFixedWidth(textPixels(84));
    m_port->setText(workspace().settings().value(testGatewayPortKey).toString());
    QLabel* portLabel = makeLabel(tr("Port"), TextStyle::Hint);
    portLabel->setBuddy(m_port);
    m_whileStopped = wrapLayout(makeRow({portLabel, m_port}));
    const auto copyUrl = [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(m_state.urls.at(0))); };
    m_whileRunning = wrapLayout(makeRow(
        {makeButton(tr("Copy URL"), this, copyUrl), makeButton(tr("Snippets…"), this, [this] { showSnippets(); })}));
    m_chooseToml = makeButton(tr("Choose file…"), this, [this] { chooseToml(); });
    m_editChain = makeButton(tr("Edit the chain"), this, [this] { Q_EMIT workspace().screenRequested("chains"); });

    QVBoxLayout* words = makeColumn({m_label}, 3);
    words->insertLayout(0, makeRow({m_badge, m_url, nullptr}));
    QHBoxLayout* layout = makeRow({m_chooseToml, m_editChain, m_whileStopped, m_whileRunning});
    layout->insertLayout(0, words, 1);
    layout->setContentsMargins(16, 10, 16, 10);
    auto* card = new QFrame;
    card->setProperty("card", true);
    card->setLayout(layout);
    return card;
}

QWidget* TestGatewayScreen::makeTraffic() {
    // It scrolls by itself, so that many providers do not push the waterfall out of sight.
    QVBoxLayout* cards = makeColumn({m_providers, m_form, nullptr});
    QScrollArea* controls = makeScrollArea(wrapLayout(cards));
    controls->setFixedWidth(textPixels(292));
    controls->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    controls->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return wrapLayout(makeRow({controls, m_requests}, cardGap));
}

void TestGatewayScreen::makeFooter() {
    m_burst = footer()->addSegment(TextStyle::Strong);
    m_burstDetail = footer()->addSegment();
    m_cancel = makeButton(tr("Cancel"), this, [this] { m_gateway.cancelBurst(); });
    m_sendBurst = makeButton(tr("Send burst"), this, [this] { sendBurst(); });
    m_lastSender = m_sendOne = makeButton(tr("Send one"), this, [this] { sendOne(); });
    for (QPushButton* button : {m_cancel, m_sendBurst, m_sendOne}) {
        footer()->addButton(button);
    }
}

void TestGatewayScreen::followSource() {
    if (m_isWanted && m_source.setup()) {
        m_gateway.run(*m_source.setup(), m_askedPort);
    } else if (m_isWanted) {
        m_gateway.stop();
    }
    m_form->follow(m_source.setup());
    m_providers->showLoad(m_state.upstreams);
    m_chooseToml->setVisible(m_source.kind() == GatewaySource::Kind::RolterToml);
    m_editChain->setVisible(m_source.kind() == GatewaySource::Kind::Chain);
    showNotice();
    showState();
}

void TestGatewayScreen::showNotice() {
    using Remedy = GatewaySource::Notice::Remedy;
    const std::optional<GatewaySource::Notice>& notice = m_source.notice();
    if (std::exchange(m_shownNotice, notice) == notice) {
        return;
    }
    if (!notice) {
        m_notice->hide();
        return;
    }
    m_notice->present(notice->tone, notice->title, notice->detail);
    if (notice->remedy == Remedy::Reconnect) {
        m_notice->addButton(tr("Try again"), [this] { workspace().reload(); });
    } else if (notice->remedy == Remedy::ChooseRelease) {
        m_notice->addButton(tr("Choose release…"), [this] { openReleaseDialog(this, workspace()); });
    } else if (notice->remedy == Remedy::Dismiss) {
        m_notice->addDismissButton();
    }
}

void TestGatewayScreen::takeNews() {
    std::optional<lab::TestSnapshot> snapshot = m_gateway.takeSnapshot();
    if (!snapshot) {
        return;
    }
    const lab::TestGatewayState before = std::exchange(m_state, snapshot->state);
    if (!m_state.failure.empty()) {
        stop();
        m_failure->report(Tone::Bad, tr("The gateway cannot run."), QString::fromStdString(m_state.failure));
    } else if (!m_state.refusal.empty() && m_state.refusal != before.refusal) {
        m_failure->report(Tone::Warning, QString::fromStdString(m_state.refusal));
    }
    m_providers->showLoad(m_state.upstreams);
    m_requests->add(std::move(*snapshot));
    showState();
}

void TestGatewayScreen::showState() {
    const std::optional<lab::GatewaySetup>& setup = m_source.setup();
    const bool isRunning = m_state.isRunning();
    const QString idle = m_isWanted ? tr("Waiting") : tr("Stopped");
    m_badge->setText(isRunning ? tr("Running") : idle);
    setTone(m_badge, isRunning ? Tone::Good : Tone::Neutral);
    QStringList urls;
    for (const std::string& url : m_state.urls) {
        urls.append(QString::fromStdString(url));
    }
    m_url->setText(urls.join("  "));
    const QString label = setup ? QString::fromStdString(setup->label) : tr("There is nothing to run yet.");
    m_label->setText(isRunning ? QString::fromStdString(m_state.label) : label);
    m_whileRunning->setVisible(isRunning);
    m_whileStopped->setVisible(!isRunning);
    m_whileStopped->setEnabled(!m_isWanted);

    m_power->setText(m_isWanted ? tr("Stop") : tr("Start"));
    m_power->setEnabled(m_isWanted || setup);
    setButtonStyle(m_power, m_isWanted ? ButtonStyle::Normal : ButtonStyle::Primary);
    setButtonStyle(m_sendOne, m_isWanted ? ButtonStyle::Primary : ButtonStyle::Normal);
    showSenders();
    showBurst();
}

void TestGatewayScreen::showSenders() {
    // The focus goes to Cancel and back, so that the keyboard can send again and again.
    const bool isSending = m_state.burst.isRunning;
    const bool wasOnCancel = m_cancel->hasFocus();
    if (isSending) {
        m_cancel->show();
    }
    for (QPushButton* sender : {m_sendOne, m_sendBurst}) {
        if (isSending && sender->hasFocus()) {
            m_lastSender = sender;
            m_cancel->setFocus();
        }
        sender->setEnabled(m_source.setup() && !isSending);
    }
    if (!isSending && wasOnCancel) {
        m_lastSender->setFocus();
    }
    m_cancel->setVisible(isSending);
}

void TestGatewayScreen::showBurst() {
    const lab::BurstProgress& burst = m_state.burst;
    const int64_t ended = burst.succeeded + burst.failed;
    if (burst.total == 0) {
        showText(m_burst, {});
        showText(m_burstDetail, tr("Send a request, break a provider, and send again."));
        return;
    }
    const QString over = ended == burst.total ? tr("Done: %1 of %2") : tr("Cancelled: %1 of %2");
    showText(m_burst,
             (burst.isRunning ? tr("Sending: %1 of %2") : over).arg(formatWhole(ended), formatWhole(burst.total)));
    showText(m_burstDetail, tr("%Ln succeeded", nullptr, static_cast<int>(burst.succeeded)) + " · " +
                                tr("%Ln failed", nullptr, static_cast<int>(burst.failed)));
}

void TestGatewayScreen::chooseToml() {
    chooseFileToOpen(this, tr("Choose a rolter.toml"), {tr("TOML (*.toml)")},
                     [this](const QString& path) { m_source.openToml(path); });
}

bool TestGatewayScreen::start() {
    const QString typed = m_port->text().trimmed();
    const std::optional<int64_t> port = typed.isEmpty() ? 0 : parseWhole(typed);
    const bool isGood = port && *port >= 0 && *port <= UINT16_MAX;
    const QString problem = isGood ? QString() : tr("Enter a port from 1 to 65535, or none for any free port.");
    m_port->setAccessibleDescription(problem);
    setStyleProperty(m_port, "invalid", !isGood);
    if (!isGood) {
        m_failure->present(Tone::Bad, problem);
        m_port->setFocus();
        return false;
    }
    workspace().settings().setValue(testGatewayPortKey, typed);
    m_askedPort = static_cast<uint16_t>(*port);
    m_isWanted = true;
    m_failure->hide();
    followSource();
    return true;
}

void TestGatewayScreen::stop() {
    m_isWanted = false;
    m_gateway.stop();
    showState();
}

void TestGatewayScreen::sendOne() {
    if (const auto request = m_form->request()) {
        send({*request});
    }
}

void TestGatewayScreen::sendBurst() {
    std::optional<lab::BurstOrder> order = m_form->burst();
    if (!order) {
        return;
    }
    order->agreed = realUpstreamsBehind(*m_source.setup(), order->request.to.model);
    if (order->agreed.empty()) {
        send(*order);
        return;
    }
    QStringList names;
    for (const lab::SetupUpstream& upstream : upstreamsOf(*m_source.setup())) {
        if (order->agreed.contains(upstream.name)) {
            names.append(
                tr("%1 at %2").arg(QString::fromStdString(upstream.name), QString::fromStdString(upstream.origin)));
        }
    }
    order->count = std::min(order->count, lab::BurstOrder::maxRealCount);
    ask(this, tr("Send a burst to a real provider?"),
        tr("These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln "
           "request(s) at most.",
           nullptr, static_cast<int>(lab::BurstOrder::maxRealCount))
            .arg(QLocale().createSeparatedList(names)),
        {{.text = tr("Cancel")},
         {tr("Send %Ln request(s)", nullptr, static_cast<int>(order->count)), [this, order] { send(*order); },
          ButtonStyle::Danger}});
}

void TestGatewayScreen::send(lab::BurstOrder order) {
    if (m_isWanted || start()) {
        m_failure->hide();
        m_requests->followLatest();
        m_gateway.send(std::move(order));
    }
}

void TestGatewayScreen::showSnippets() {
    if (const auto request = m_form->request(); request && request->to.entrypoint < m_state.urls.size()) {
        (new SnippetsDialog(this, m_state.urls[request->to.entrypoint], *request))->open();
    }
}

} // namespace spillway::ui
