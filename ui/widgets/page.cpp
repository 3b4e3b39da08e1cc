#include "ui/widgets/page.h"

#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace spillway::ui {
namespace {

constexpr int pageMargin = 24;

/// The scroll bar stands in the margin, so that cards stay in line with the header.
QScrollArea* makePane(QLayout* content) {
    QScrollArea* area = makeScrollArea(wrapLayout(content));
    content->setContentsMargins(pageMargin, 0, pageMargin, 16);
    const QScrollBar* bar = area->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, content, [content, bar](int /*min*/, int max) {
        content->setContentsMargins(pageMargin, 0, pageMargin - (max > 0 ? bar->sizeHint().width() : 0), 16);
    });
    return area;
}

} // namespace

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

Placeholder::Placeholder() : m_progress(new QProgressBar) {
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 4);
    m_title->setAlignment(Qt::AlignCenter);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QHBoxLayout* centred = makeRow({nullptr, m_progress});
    centred->addLayout(m_buttons);
    centred->addStretch(1);
    QVBoxLayout* column = makeColumn({nullptr, m_title, m_advice}, 10);
    column->addSpacing(4);
    column->addLayout(centred);
    column->addStretch(1);

    QHBoxLayout* layout = makeRow({nullptr, nullptr});
    layout->insertLayout(1, column, 3);
    layout->setContentsMargins(0, pageMargin, 0, pageMargin);
    setLayout(layout);
    m_progress->hide();
}

void Placeholder::showLoading(const QString& text) {
    present(Tone::Neutral, {}, text);
    m_progress->setAccessibleName(text);
    m_progress->show();
}

void Placeholder::showEmpty(const QString& title, const QString& advice) {
    present(Tone::Neutral, title, advice);
}

void Placeholder::showError(const QString& title, const QString& advice) {
    present(Tone::Bad, title, advice);
}

QPushButton* Placeholder::addButton(const QString& text, std::function<void()> clicked, ButtonStyle style) {
    QPushButton* button = makeButton(text, this, std::move(clicked), style);
    m_buttons->addWidget(button);
    button->show();
    return button;
}

void Placeholder::present(Tone tone, const QString& title, const QString& advice) {
    setTone(m_title, tone);
    showText(m_title, title);
    showText(m_advice, advice);
    m_progress->hide();
    clearLayout(m_buttons);
}

Footer::Footer() {
    setObjectName("footer");
    QHBoxLayout* layout = makeRow({}, 10);
    layout->setContentsMargins(pageMargin, 4, pageMargin, 4);
    layout->addItem(new QSpacerItem(0, 48, QSizePolicy::Fixed, QSizePolicy::Minimum));
    layout->addLayout(m_segments, 1);
    layout->addLayout(m_buttons);
    setLayout(layout);
}

QLabel* Footer::addSegment(TextStyle style, Tone tone) {
    QLabel* segment = makeElidingLabel({}, style);
    setTone(segment, tone);
    segment->hide();
    m_segments->addWidget(segment);
    return segment;
}

void Footer::addAside(QWidget* widget) {
    m_segments->addWidget(widget);
}

void Footer::addButton(QWidget* button) {
    m_buttons->addWidget(button);
}

Page::Page(const QString& title, const QString& subtitle) : m_scroll(makePane(m_body)) {
    QHBoxLayout* header = makeRow({}, cardGap);
    header->addLayout(makeColumn({makeWrappingLabel(title, TextStyle::Title), m_subtitle}, 1), 1);
    header->addLayout(m_actions);
    m_top->addLayout(header);
    m_top->setContentsMargins(pageMargin, 19, pageMargin, 13);
    m_panes->addWidget(m_scroll, 1);

    QVBoxLayout* layout = makeColumn({}, 0);
    layout->addLayout(m_top);
    layout->addWidget(wrapLayout(m_panes), 1);
    layout->addWidget(m_placeholder, 1);
    setLayout(layout);
    m_placeholder->hide();
    setSubtitle(subtitle);
}

void Page::setSubtitle(const QString& subtitle) {
    showText(m_subtitle, subtitle);
}

void Page::addHeaderWidget(QWidget* widget) {
    m_actions->addWidget(widget);
}

void Page::addNotice(QWidget* banner) {
    m_top->addWidget(banner);
}

Footer* Page::footer() {
    if (!m_footer) {
        m_footer = new Footer;
        layout()->addWidget(m_footer);
    }
    return m_footer;
}

void Page::setSide(QWidget* content, int width) {
    m_side = makePane(makeColumn({content}));
    m_sideWidth = width + 2 * pageMargin;
    m_panes->insertWidget(0, m_side, 1);
}

void Page::showPanes(Panes panes) {
    m_side->setMinimumWidth(panes == Panes::Both ? m_sideWidth : 0);
    m_side->setMaximumWidth(panes == Panes::Both ? m_sideWidth : QWIDGETSIZE_MAX);
    m_side->setVisible(panes != Panes::Body);
    m_scroll->setVisible(panes != Panes::Side);
}

QScrollArea* Page::scrollArea() const {
    return m_side && !m_side->isHidden() && (m_scroll->isHidden() || m_side->isAncestorOf(window()->focusWidget()))
               ? m_side
               : m_scroll;
}

Placeholder* Page::showPlaceholder() {
    m_panes->parentWidget()->hide();
    m_placeholder->show();
    return m_placeholder;
}

void Page::showBody() {
    m_placeholder->hide();
    m_panes->parentWidget()->show();
}

void Page::reveal(QWidget* widget) {
    m_scroll->ensureWidgetVisible(widget);
}

} // namespace spillway::ui
