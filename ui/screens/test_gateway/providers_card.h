#pragma once

#include "test_gateway/behaviour.h"
#include "test_gateway/test_gateway.h"
#include "ui/widgets/card.h"

#include <map>

namespace spillway::ui {

class GatewaySource;

/// Each upstream of the setup: whether it is real or how its script answers, and how loaded it is.
class ProvidersCard : public Card {
    Q_OBJECT
public:
    ProvidersCard(GatewaySource& source, lab::TestGateway& gateway);

    void showLoad(const std::vector<gateway::UpstreamStatus>& upstreams);

private:
    class LoadMeter;
    class Row;

    /// What was chosen for a name. It outlasts the rows, as the script does in the gateway.
    struct Script {
        lab::Behaviour behaviour = lab::Behaviour::Healthy;
        QString detail = QString::fromUtf8(defaultDetailOf(behaviour));
        /// A healthy provider's times: the twin's, if there is one.
        QString usualDelay = QString::fromUtf8(defaultDetailOf(lab::Behaviour::Healthy));
        Duration usualBody{};
    };

    void followSource();
    void add();
    void remove(const std::string& name);

    GatewaySource& m_source;
    lab::TestGateway& m_gateway;
    std::map<std::string, Script> m_scripts;
    std::vector<lab::SetupUpstream> m_upstreams;
    std::vector<Row*> m_rows;
    QPushButton* m_add;
    QPushButton* m_routes;
};

} // namespace spillway::ui
