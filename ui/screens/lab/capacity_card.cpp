#include "ui/screens/lab/capacity_card.h"

#include "ui/screens/lab/job_bar.h"
#include "ui/screens/lab/judged_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {

CapacityCard::CapacityCard()
    : ChartCard(tr("Capacity"), new TimeAxis(TimeAxis::Kind::Factor), Forecast::scaleOf(lab::Curve::Success)),
      m_headrooms(new LabelTable), m_wanted(new TextField(tr("Plan for"), tr("× traffic"))), m_quotas(new LabelTable),
      m_planning(new JobBar) {
    chart()->axis()->setParent(this);
    chart()->growWithWindow(170);
    m_wanted->setText(formatExact(m_scale));
    m_wanted->setFixedWidth(m_wanted->edit()->textMargins().right() + textPixels(64));
    setTone(m_notices, Tone::Warning);
    QHBoxLayout* plan = makeRow({m_wanted}, cardGap);
    plan->addLayout(makeColumn({m_needs, m_planning, nullptr}, 0), 1);
    QVBoxLayout* figures = makeColumn({m_headrooms, m_quotas, m_notices}, 14);
    figures->insertLayout(1, plan);
    figures->setContentsMargins(0, 8, 0, 0);
    m_figures = wrapLayout(figures);
    body()->addWidget(m_figures);

    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, &CapacityCard::replan);
    connect(m_wanted, &TextField::edited, this, [this] {
        m_scale = m_wanted->checkedDecimal(lab::Headroom::least, lab::Headroom::most).value_or(m_scale);
        m_soon.start();
    });
    connect(chart(), &TimeChart::clicked, this, [this](double factor) {
        m_wanted->edit()->setText(formatExact(std::max(std::round(factor * 10), 1.0) / 10));
    });
}

void CapacityCard::present(lab::Capacity capacity, uint64_t seed) {
    m_seed = seed;
    m_capacity = std::move(capacity);
    setSubtitle(QString::fromStdString(lab::headlineOf(*m_capacity)));
    showCurves();
    showJudged(m_headrooms, lab::tableOf(*m_capacity));
    m_figures->show();
    replan();
}

void CapacityCard::clear(const QString& reason) {
    m_capacity.reset();
    m_planning->stop();
    setSubtitle({});
    setData({.emptyText = reason});
    m_figures->hide();
}

void CapacityCard::showCurves() {
    const QStringList names = Forecast::namesOf(m_capacity->contenders);
    ChartData data{.markers = {{1, tr("today")}}};
    for (qsizetype index = 0; const std::vector<lab::CapacityPoint>& curve : m_capacity->curves) {
        Series& series = data.series.emplace_back(Forecast::seriesOf(names, index++));
        for (const lab::CapacityPoint& point : curve) {
            series.points.emplace_back(point.factor, point.success);
        }
    }
    const double end = m_capacity->curves.back().back().factor;
    if (const auto seen = m_capacity->seenFactor; seen && *seen < end) {
        data.spans.push_back({{*seen, end}, tr("never measured"), Tone::Neutral});
    }
    chart()->axis()->setExtent({0, end});
    chart()->axis()->resetZoom();
    setData(std::move(data));
}

void CapacityCard::replan() {
    m_planning->stop();
    if (!m_capacity) {
        return;
    }
    if (m_capacity->plan.scale == m_scale) {
        showPlan();
        return;
    }
    showText(m_needs, {});
    m_quotas->hide();
    const auto work = [scenario = m_capacity->scenario, contender = m_capacity->contenders.back(), scale = m_scale,
                       seed = m_seed](const lab::Job& job) {
        return lab::planFor(scenario, contender, scale, job, seed);
    };
    m_planning->run({}, work, [this](Result<lab::CapacityPlan> plan) {
        if (plan) {
            m_capacity->plan = std::move(*plan);
            showPlan();
        } else {
            showText(m_needs, QString::fromStdString(plan.error()).trimmed());
        }
    });
}

void CapacityCard::showPlan() {
    showText(m_needs, QString::fromStdString(lab::describe(m_capacity->plan, m_capacity->scenario)));
    lab::JudgedTable quotas;
    for (const std::vector<std::string>& row : lab::quotaTableOf(m_capacity->plan)) {
        quotas.addRow(row);
    }
    showJudged(m_quotas, quotas);
    showText(m_notices, toQStrings(lab::noticesOf(*m_capacity)).join('\n'));
}

} // namespace spillway::ui
