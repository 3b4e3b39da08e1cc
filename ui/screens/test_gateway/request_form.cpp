#include "ui/screens/test_gateway/request_form.h"

#include "ui/widgets/numbers.h"

namespace spillway::ui {

RequestForm::RequestForm() : Card(tr("Request")) {
    for (const ChoiceField* field : {m_model, m_router}) {
        field->box()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    QHBoxLayout* target = makeRow({}, cardGap);
    for (QWidget* field : {m_model, m_router, m_method}) {
        target->addWidget(field, 1);
    }
    body()->addLayout(target);
    addWidgets(body(), {m_path, m_variable});
    body()->addLayout(makeRow({m_streams, m_keyed, nullptr}, 16));
    body()->addLayout(makeEvenRow({m_count, m_atOnce}));
    m_count->setText(formatWhole(200));
    m_atOnce->setText(formatWhole(50));
    connect(m_router, &ChoiceField::edited, this, &RequestForm::showPath);
}

void RequestForm::follow(const std::optional<lab::GatewaySetup>& setup) {
    const auto* models = setup ? std::get_if<gateway::ModelConfig>(&setup->config) : nullptr;
    m_isChain = setup && models == nullptr;
    m_requiresKey = models != nullptr && models->requiresKey;
    m_model->setVisible(!m_isChain);
    for (QWidget* field : std::initializer_list<QWidget*>{m_router, m_method, m_path, m_keyed}) {
        field->setVisible(m_isChain);
    }
    m_variable->setVisible(m_isChain && !setup->real.empty());

    const auto destinations = setup ? destinationsOf(*setup) : std::vector<lab::Destination>();
    if (std::exchange(m_destinations, destinations) == destinations) {
        return;
    }
    ChoiceField* field = m_isChain ? m_router : m_model;
    const QSignalBlocker quiet(field);
    const QString chosen = field->box()->currentText();
    field->box()->clear();
    for (const lab::Destination& destination : destinations) {
        field->box()->addItem(QString::fromStdString(destination.name));
    }
    field->setIndex(std::max(field->box()->findText(chosen), 0));
    showPath();
}

void RequestForm::showPath() {
    if (m_isChain && m_router->index() >= 0) {
        m_path->setText(QString::fromStdString(m_destinations.at(m_router->index()).path));
    }
}

std::optional<lab::TestRequest> RequestForm::request() {
    m_model->setProblem(m_destinations.empty() ? tr("The configuration has no route.") : QString());
    if (m_destinations.empty()) {
        m_model->setFocus();
        return std::nullopt;
    }
    lab::TestRequest request{.to = m_destinations.at((m_isChain ? m_router : m_model)->index()),
                             .streams = m_streams->isChecked(),
                             .keyVariable = m_requiresKey ? "ROLTER_API_KEY" : ""};
    if (!m_isChain) {
        return request;
    }
    request.to.path = m_path->text().toStdString();
    request.method = m_method->box()->currentText().toStdString();
    request.isKeyed = m_keyed->isChecked();
    request.keyVariable = m_variable->isHidden() ? "" : m_variable->text().trimmed().toStdString();
    const Result<std::string> key = request.keyVariable.empty() ? "" : lab::keyFromEnvironment(request.keyVariable);
    m_variable->setProblem(key ? QString() : QString::fromStdString(key.error()));
    if (!key) {
        m_variable->setFocus();
        return std::nullopt;
    }
    return request;
}

std::optional<lab::BurstOrder> RequestForm::burst() {
    const auto count = m_count->checkedWhole(2, lab::BurstOrder::maxCount);
    const auto atOnce = m_atOnce->checkedWhole(1, lab::BurstOrder::maxAtOnce);
    if (!count || !atOnce) {
        (count ? m_atOnce : m_count)->setFocus();
        return std::nullopt;
    }
    const auto one = request();
    return one ? std::optional(lab::BurstOrder{*one, *count, *atOnce}) : std::nullopt;
}

} // namespace spillway::ui
