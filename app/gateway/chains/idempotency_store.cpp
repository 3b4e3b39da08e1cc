#include "gateway/chains/idempotency_store.h"

#include <openssl/evp.h>

namespace spillway::gateway {
namespace {
/// What an entry costs beside its response, list and map nodes included.
constexpr size_t entryOverhead = 384;
} // namespace

IdempotencyStore::Digest IdempotencyStore::digest(const std::vector<std::string_view>& parts) {
    const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    if (!hash || EVP_DigestInit_ex(hash.get(), EVP_sha256(), nullptr) != 1) {
        throw std::bad_alloc();
    }
    for (const std::string_view part : parts) {
        const size_t length = part.size();
        EVP_DigestUpdate(hash.get(), &length, sizeof length);
        EVP_DigestUpdate(hash.get(), part.data(), length);
    }
    Digest result{};
    EVP_DigestFinal_ex(hash.get(), result.data(), nullptr);
    return result;
}

IdempotencyStore::Claim IdempotencyStore::claim(const Digest& key, const Digest& fingerprint,
                                                const IdempotencyConfig& config, TimePoint now) {
    if (const auto found = m_index.find(key); found != m_index.end()) {
        const auto entry = found->second;
        if (now < entry->expires) {
            if (entry->state.response) {
                m_stored.splice(m_stored.end(), m_stored, entry);
            }
            return entry->fingerprint == fingerprint ? entry->state : Claim{Claim::Verdict::Reused};
        }
        erase(entry);
    }
    m_bytes += entryOverhead;
    makeRoom(config.maxSize, now);
    if (m_bytes > config.maxSize && !m_locked.empty()) {
        m_bytes -= entryOverhead;
        return {Claim::Verdict::Full};
    }
    m_locked.push_back(
        {key, fingerprint, now + config.lockTimeout, {Claim::Verdict::Running, ++m_locks}, entryOverhead});
    m_index[key] = std::prev(m_locked.end());
    return {Claim::Verdict::Granted, m_locks};
}

void IdempotencyStore::store(const Digest& key, uint64_t lock, Response response, const IdempotencyConfig& config,
                             TimePoint now) {
    const auto locked = lockedBy(key, lock);
    if (!locked || now >= (*locked)->expires) {
        return;
    }
    Entry& entry = **locked;
    const size_t added = sizeof response + response.head.headers.lines().size() + response.body.size();
    entry.state = {.verdict = Claim::Verdict::Stored, .response = std::make_shared<Response>(std::move(response))};
    entry.expires = now + config.ttl;
    entry.bytes += added;
    m_bytes += added;
    m_stored.splice(m_stored.end(), m_locked, *locked);
    makeRoom(config.maxSize, now);
}

void IdempotencyStore::doubt(const Digest& key, uint64_t lock, ChainError error, TimePoint until) {
    if (const auto entry = lockedBy(key, lock)) {
        (*entry)->state = {.verdict = Claim::Verdict::InDoubt, .error = std::move(error)};
        (*entry)->expires = until;
        m_locked.splice(m_locked.end(), m_locked, *entry);
    }
}

void IdempotencyStore::unlock(const Digest& key, uint64_t lock) {
    if (const auto entry = lockedBy(key, lock)) {
        erase(*entry);
    }
}

std::optional<IdempotencyStore::Entries::iterator> IdempotencyStore::lockedBy(const Digest& key, uint64_t lock) const {
    const auto found = m_index.find(key);
    return found != m_index.end() && found->second->state.lock == lock ? std::optional(found->second) : std::nullopt;
}

void IdempotencyStore::erase(Entries::iterator entry) {
    m_bytes -= entry->bytes;
    m_index.erase(entry->key);
    (entry->state.response ? m_stored : m_locked).erase(entry);
}

void IdempotencyStore::makeRoom(uint64_t maxSize, TimePoint now) {
    while (!m_locked.empty() && m_locked.front().expires <= now) {
        erase(m_locked.begin());
    }
    while (!m_stored.empty() && (m_bytes > maxSize || m_stored.front().expires <= now)) {
        erase(m_stored.begin());
    }
}

} // namespace spillway::gateway
