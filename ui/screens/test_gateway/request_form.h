#pragma once

#include "test_gateway/test_gateway.h"
#include "ui/widgets/card.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>

namespace spillway::ui {

/// What the window sends, and how often in a burst.
class RequestForm : public Card {
    Q_OBJECT
public:
    RequestForm();

    void follow(const std::optional<lab::GatewaySetup>& setup);

    /// These give nothing if a field has a problem, which then shows and takes the focus.
    [[nodiscard]] std::optional<lab::TestRequest> request();
    [[nodiscard]] std::optional<lab::BurstOrder> burst();

private:
    void showPath();

    std::vector<lab::Destination> m_destinations;
    bool m_isChain = false;
    bool m_requiresKey = false;
    ChoiceField* m_model = new ChoiceField(tr("Model"), {});
    ChoiceField* m_router = new ChoiceField(tr("Router"), {});
    ChoiceField* m_method = new ChoiceField(tr("Method"), {"POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"});
    TextField* m_path = new TextField(tr("Path"));
    TextField* m_variable = new TextField(tr("Key variable"), {},
                                          tr("The environment variable with the real server's key, if it needs one."));
    QCheckBox* m_streams = new QCheckBox(tr("Stream"));
    QCheckBox* m_keyed = new QCheckBox(tr("Idempotency-Key"));
    TextField* m_count = new TextField(tr("Burst size"));
    TextField* m_atOnce = new TextField(tr("At once"));
};

} // namespace spillway::ui
