#pragma once

#include "deployment/history/version.h"

#include <QAbstractTableModel>

namespace spillway::ui {

/// When, who and old → new, one version a row.
class VersionTable : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setVersions(std::vector<deployment::Version> versions);
    [[nodiscard]] const std::vector<deployment::Version>& versions() const { return m_versions; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    static QString describeTime(const deployment::Version& version);

private:
    std::vector<deployment::Version> m_versions;
};

} // namespace spillway::ui
