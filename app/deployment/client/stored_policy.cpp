#include "deployment/client/stored_policy.h"

#include "base/json.h"
#include "deployment/client/wording.h"
#include "policy/policy_file.h"

namespace spillway::deployment {

QDateTime parseTime(const QString& text) {
    return QDateTime::fromString(text, Qt::ISODateWithMs).toLocalTime();
}

QDateTime StoredPolicy::updatedAt() const {
    return parseTime(stamp);
}

QByteArray StoredPolicy::bodyFor(const policy::Policy& next) const {
    // What Spillway does not know goes back in its order, and 1.0 stays 1.0. parseStoredPolicy() has checked it.
    Json body = Json::parse(document.begin(), document.end(), nullptr, true, true);
    body.erase("updated_at");
    body.update(policy::toJsonObject(next));
    return QByteArray::fromStdString(body.dump());
}

Outcome<StoredPolicy> parseStoredPolicy(const QByteArray& document, const QByteArray& etag) {
    const Parsed<Node> root = parseJson(document.toStdString());
    if (!root || root->type != Node::Type::Map) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's answer is not a runtime policy. Check that this is "
                                                     "the address of a Rolter control plane."));
    }
    Diagnostics problems;
    Reader object(*root, problems, Reader::Keys::Exact);
    const policy::Patch patch = policy::readApiFields(object).patch;
    for (const policy::FieldSpec& field : policy::fields) {
        if (!patch[field.field]) {
            return failed(
                Error::Kind::NotRolter,
                Tr::tr("The server's policy has no “%1” that Spillway can read. Check that this is the address "
                       "of a Rolter control plane; if it is, its release needs a newer Spillway.")
                    .arg(QString::fromStdString(std::string(field.key))));
        }
    }
    return StoredPolicy{.values = policy::Policy().with(patch),
                        .stamp = outsideText(QString::fromStdString(object["updated_at"].text().value_or(""))),
                        .etag = etag,
                        .document = document};
}

} // namespace spillway::deployment
