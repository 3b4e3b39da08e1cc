#include "ui/screens/history/version_table.h"

#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "ui/widgets/labels.h"

#include <QLocale>

namespace spillway::ui {
namespace {

enum VersionColumn { When, Who, What, VersionColumns };

QString describeChanges(const deployment::Version& version) {
    if (!version.before) {
        return VersionTable::tr("What came before is not known");
    }
    const policy::Changes changes = version.changes();
    return changes.empty() ? VersionTable::tr("Saved without a change") : deployment::describe(changes);
}

} // namespace

void VersionTable::setVersions(std::vector<deployment::Version> versions) {
    beginResetModel();
    m_versions = std::move(versions);
    endResetModel();
}

int VersionTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_versions.size());
}

int VersionTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : VersionColumns;
}

QVariant VersionTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const deployment::Version& version = m_versions.at(index.row());
    QString text;
    if (index.column() == When) {
        text = role == Qt::ToolTipRole ? QLocale().toString(version.at.toLocalTime()) : describeTime(version);
    } else {
        text = index.column() == Who ? deployment::describeActor(version) : describeChanges(version);
    }
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant VersionTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("When"), tr("Who"), tr("Old → new")}.value(section);
}

QString VersionTable::describeTime(const deployment::Version& version) {
    return version.at.isValid() ? QLocale().toString(version.at.toLocalTime(), QLocale::ShortFormat) : tr("Earlier");
}

} // namespace spillway::ui
