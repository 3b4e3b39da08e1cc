#include "ui/widgets/card.h"

namespace spillway::ui {

Card::Card(const QString& title, const QString& subtitle) {
    setProperty("card", true);
    QVBoxLayout* top = makeColumn({}, 1);
    top->addLayout(m_header);
    top->addWidget(m_subtitle);

    QVBoxLayout* layout = makeColumn({}, 10);
    layout->setContentsMargins(16, 13, 16, 13);
    layout->addLayout(top);
    layout->addLayout(m_body, 1);
    setLayout(layout);

    m_title->setMinimumHeight(20);
    setTitle(title);
    setSubtitle(subtitle);
    setBadge({});
}

void Card::setTitle(const QString& title) {
    showText(m_title, title);
    setAccessibleDescription(title);
}

void Card::setSubtitle(const QString& subtitle) {
    showText(m_subtitle, subtitle);
}

void Card::setBadge(const QString& text, Tone tone) {
    setTone(m_badge, tone);
    showText(m_badge, text);
}

void Card::addToHeader(QWidget* widget) {
    m_header->addWidget(widget);
}

FigureCard::FigureCard(const QString& name) {
    setProperty("card", true);
    QVBoxLayout* layout = makeColumn({makeParagraph(name, TextStyle::Hint), m_figure, m_remark, nullptr}, 2);
    layout->setContentsMargins(16, 13, 16, 12);
    setLayout(layout);
    m_figure->setObjectName(name);
}

void FigureCard::setFigure(const QString& figure, const QString& remark, Tone tone) {
    m_figure->setText(figure);
    setTone(m_figure, tone);
    m_remark->setText(remark);
}

} // namespace spillway::ui
