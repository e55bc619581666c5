// The build leaves this file outside the bundle, whose cached code cannot use import().

/**
 * @param {string} url
 * @returns {Promise<Record<string, unknown>>}
 */
exports.importModule = (url) => import(url);
