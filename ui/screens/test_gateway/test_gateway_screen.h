#pragma once

#include "test_gateway/test_gateway.h"
#include "ui/screens/screen.h"
#include "ui/screens/test_gateway/gateway_source.h"

class QComboBox;
class QLineEdit;

namespace spillway::ui {

class ProvidersCard;
class RequestForm;
class RequestList;

/// A gateway on this machine that runs a policy or a file, for the operator's own client to call.
class TestGatewayScreen : public Screen {
    Q_OBJECT
public:
    explicit TestGatewayScreen(const ScreenContext& context);
    ~TestGatewayScreen() override;

private:
    QWidget* makeAddressCard();
    QWidget* makeTraffic();
    void makeFooter();

    void followSource();
    void showNotice();
    void takeNews();
    void showState();
    void showSenders();
    void showBurst();

    void chooseToml();
    /// False if the port cannot be read.
    bool start();
    void stop();
    void sendOne();
    void sendBurst();
    void send(lab::BurstOrder order);
    void showSnippets();

    GatewaySource m_source;
    lab::TestGateway m_gateway;
    lab::TestGatewayState m_state;
    /// The user has started it. It still stands while there is nothing to run.
    bool m_isWanted = false;
    uint16_t m_askedPort = 0;
    std::optional<GatewaySource::Notice> m_shownNotice;

    QComboBox* m_kind;
    QPushButton* m_power;
    Banner* m_notice;
    Banner* m_failure;
    QLabel* m_badge = makeBadge({}, Tone::Neutral);
    QLabel* m_url = makeLabel({}, TextStyle::Code);
    QLabel* m_label = makeParagraph({}, TextStyle::Hint);
    QLineEdit* m_port;
    QWidget* m_whileStopped = nullptr;
    QWidget* m_whileRunning = nullptr;
    QPushButton* m_chooseToml = nullptr;
    QPushButton* m_editChain = nullptr;
    ProvidersCard* m_providers;
    RequestForm* m_form;
    RequestList* m_requests;
    QLabel* m_burst = nullptr;
    QLabel* m_burstDetail = nullptr;
    QPushButton* m_cancel = nullptr;
    QPushButton* m_sendBurst = nullptr;
    QPushButton* m_sendOne = nullptr;
    QPushButton* m_lastSender = nullptr;
};

} // namespace spillway::ui
